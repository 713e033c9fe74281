#include "controls.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace playgrade {
namespace {

using Names = std::pair<const char*, const char*>;

// Any other key goes by the engine's own name, such as W, F1, Enter or RightShift.
constexpr Names buttons[] = {
    {"space", "SpaceBar"}, {"shift", "LeftShift"}, {"ctrl", "LeftControl"}, {"alt", "LeftAlt"},
    {"0", "Zero"}, {"1", "One"}, {"2", "Two"}, {"3", "Three"}, {"4", "Four"},
    {"5", "Five"}, {"6", "Six"}, {"7", "Seven"}, {"8", "Eight"}, {"9", "Nine"},
    {"mouse left", "LeftMouseButton"}, {"mouse right", "RightMouseButton"},
    {"mouse middle", "MiddleMouseButton"},
    {"wheel up", "MouseScrollUp"}, {"wheel down", "MouseScrollDown"},
    {"pad a", "Gamepad_FaceButton_Bottom"}, {"pad b", "Gamepad_FaceButton_Right"},
    {"pad x", "Gamepad_FaceButton_Left"}, {"pad y", "Gamepad_FaceButton_Top"},
    {"pad back", "Gamepad_Special_Left"}, {"pad start", "Gamepad_Special_Right"},
    {"pad left stick", "Gamepad_LeftThumbstick"}, {"pad right stick", "Gamepad_RightThumbstick"},
    {"pad left shoulder", "Gamepad_LeftShoulder"}, {"pad right shoulder", "Gamepad_RightShoulder"},
    {"pad up", "Gamepad_DPad_Up"}, {"pad down", "Gamepad_DPad_Down"},
    {"pad left", "Gamepad_DPad_Left"}, {"pad right", "Gamepad_DPad_Right"},
};
constexpr Names axes[] = {
    {"pad left x", "Gamepad_LeftX"}, {"pad left y", "Gamepad_LeftY"},
    {"pad right x", "Gamepad_RightX"}, {"pad right y", "Gamepad_RightY"},
    {"pad left trigger", "Gamepad_LeftTriggerAxis"},
    {"pad right trigger", "Gamepad_RightTriggerAxis"},
};

bool is_axis(const std::string& key) {
    const auto is_it = [&](const Names& names) { return key == names.second; };
    return std::any_of(std::begin(axes), std::end(axes), is_it);
}

std::string engine_name(const std::string& name) {
    for (const auto& [ours, theirs] : buttons) {
        if (name == ours) return theirs;
    }
    for (const auto& [ours, theirs] : axes) {
        if (name == ours) return theirs;
    }
    return name;
}

}  // namespace

bool Controls::set(const std::string& control, double value) {
    // A control is released through the same keys that pressed it, whatever it is bound to by then.
    const auto held = held_.find(control);
    const bool was_held = held != held_.end();
    Route way = was_held ? held->second : route(control, value);
    if (way.keys.empty()) return false;
    if (value == 0) {
        held_.erase(control);
        std::reverse(way.keys.begin(), way.keys.end());
    } else {
        held_[control] = way;
    }
    for (const std::string& key : way.keys) {
        if (is_axis(key)) {
            axes_[key] = way.sign * value;
        } else if (was_held != (value != 0)) {
            waiting_.push_back({Input::Type::key, key, value != 0 ? 1.0 : 0.0, {}});
        }
    }
    return true;
}

void Controls::type(const std::string& text) {
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
        waiting_.push_back({Input::Type::character, text.substr(start, end - start), 1, {}});
    }
}

void Controls::move_mouse(Input::Type how, Pixel pixel) { waiting_.push_back({how, "", 0, pixel}); }

void Controls::deliver() {
    for (const Input& input : std::exchange(waiting_, {})) host_.send(input);
    // Like a real stick, an axis reports on every frame until it is back at rest.
    for (auto axis = axes_.begin(); axis != axes_.end();) {
        host_.send({Input::Type::axis, axis->first, axis->second, {}});
        axis = axis->second == 0 ? axes_.erase(axis) : std::next(axis);
    }
}

// For an action, what a player would press: a key for a full press, and a stick for part of one.
Controls::Route Controls::route(const std::string& control, double value) {
    const bool wants_axis = value != 0 && value != 1;
    Route found;
    for (const Binding& binding : host_.bindings()) {
        if (binding.action != control) continue;
        if (is_axis(binding.key) == wants_axis) return {{binding.key}, 1};
        if (found.keys.empty()) found.keys.push_back(binding.key);
    }
    return found.keys.empty() ? device_route(control) : found;
}

Controls::Route Controls::device_route(std::string control) {
    for (char& letter : control) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    // In the protocol a stick's y points down.
    Route found{{}, control == "pad left y" || control == "pad right y" ? -1.0 : 1.0};
    for (std::size_t start = 0; start <= control.size();) {
        const std::size_t end = std::min(control.find('+', start), control.size());
        found.keys.push_back(engine_name(control.substr(start, end - start)));
        if (!host_.has_key(found.keys.back())) return {};
        start = end + 1;
    }
    return found;
}

}  // namespace playgrade
