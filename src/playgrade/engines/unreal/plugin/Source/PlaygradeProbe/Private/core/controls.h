// The protocol's controls as the engine's keys. Input waits for the start of the next frame.
#pragma once

#include <map>

#include "host.h"

namespace playgrade {

class Controls {
public:
    explicit Controls(Host& host) : host_(host) {}

    bool set(const std::string& control, double value);
    void type(const std::string& text);
    void move_mouse(Input::Type how, Pixel pixel);
    void deliver();

private:
    struct Route {
        std::vector<std::string> keys;  // any modifiers come first
        double sign = 1;
    };

    Route route(const std::string& control, double value);
    Route device_route(std::string control);

    Host& host_;
    std::vector<Input> waiting_;
    std::map<std::string, Route> held_;
    std::map<std::string, double> axes_;
};

}  // namespace playgrade
