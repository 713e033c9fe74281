// The requests that only read the game.
#pragma once

#include "tree.h"

namespace playgrade {

struct Reading {
    Host& host;
    Tree& tree;

    Json status();
    Json digest();
    Json find(const Json& request, const Node& within);
    Json sample(const Json& watches);
    Json locate(const Node& node);
    Json project(const Json& request);
    Json texts();
    Json picture();
    Json ray(const Json& request);
    Json sweep(const Json& request, const Thing& body);

private:
    Json field(const Node& node, const std::string& name);
    std::optional<Frame> own_frame(const Thing& thing);
    Json hit(const std::optional<Contact>& contact);
};

}  // namespace playgrade
