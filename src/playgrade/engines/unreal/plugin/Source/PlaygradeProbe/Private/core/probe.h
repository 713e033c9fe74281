// Runs a game in lock-step with Playgrade. docs/probe-protocol.md lists the requests.
//
// Nothing in this folder includes an engine header, so it is built and tested without the engine.
#pragma once

#include "channel.h"
#include "controls.h"
#include "reading.h"
#include "tape.h"

namespace playgrade {

class Probe {
public:
    Probe(Host& host, Tape& tape, int descriptor);

    void begin_frame();
    // At the last frame of a step it blocks, and serves requests. False once Playgrade has gone.
    bool end_frame();

private:
    Json answer(const Json& request);
    Json answer_about(const Node& node, const std::string& op, const Json& request);
    Json conceal(const Node& node, bool words_only);

    Host& host_;
    Tape& tape_;
    Channel channel_;
    Controls controls_;
    Tree tree_;
    Reading reading_;
    double frame_ = -1, last_frame_ = 0;
    Json watches_, samples_;
    std::vector<Undo> concealed_;
};

}  // namespace playgrade
