// Between the engine's centimetres with z up, and the protocol's metres with y up.
#pragma once

#include <cmath>

#include "host.h"

namespace playgrade {

constexpr double centimetres_a_metre = 100;

inline Json direction_for_protocol(Place way) { return Json::vector({way.x, way.z, way.y}); }

inline Json for_protocol(Place place) {
    // To a micrometre, so that the engine's rounding does not show.
    const auto metres = [](double length) { return std::round(length * 1e4) / 1e6; };
    return direction_for_protocol({metres(place.x), metres(place.y), metres(place.z)});
}

inline Json for_protocol(Pixel pixel) { return Json::vector({pixel.x, pixel.y}); }

inline Json for_protocol(Frame frame) {
    return Json::list({frame.low.x, frame.low.y, frame.high.x, frame.high.y});
}

template <typename Value>
Json for_protocol(const std::optional<Value>& value) {
    return value ? for_protocol(*value) : Json();
}

inline std::optional<Place> place_from(const Json& point) {
    if (point.items().size() != 3) return std::nullopt;
    const auto length = [&](std::size_t axis) {
        return point.at(axis).number() * centimetres_a_metre;
    };
    return Place{length(0), length(2), length(1)};
}

inline Json refusal(const std::string& why) { return Json::object({{"error", why}}); }
inline Json done() { return Json::object({{"done", true}}); }

}  // namespace playgrade
