// What the probe needs from the engine. Places are in the engine's terms: centimetres, with z up.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "json.h"

namespace playgrade {

struct Place { double x = 0, y = 0, z = 0; };
struct Extent { Place low, high; };
struct Pixel { double x = 0, y = 0; };
struct Frame { Pixel low, high; };
struct Image { int width = 0, height = 0; std::string rgb; };

struct Contact {
    const void* identity = nullptr;  // of the top-level thing that was met
    Place position, normal;
    Place stop;  // how far a body got
};

// One of the game's actions, and a key that sets it off. Keys go by the engine's names.
struct Binding { std::string action, key; };

struct Input {
    enum class Type { key, axis, character, pointer, look };
    Type type = Type::key;
    std::string name;  // a key's name, or one character in UTF-8
    double value = 0;
    Pixel pixel;
};

class Thing;
using ThingRef = std::shared_ptr<Thing>;
using Things = std::vector<ThingRef>;
using Undo = std::function<void()>;

// An actor, a component or a widget. It is used only until the game next changes.
class Thing {
public:
    virtual ~Thing() = default;

    virtual const void* identity() const { return this; }
    virtual std::string name() const = 0;
    virtual std::string type() const = 0;
    virtual Things children() const { return {}; }
    virtual bool is_type(const std::string& wanted) const { return wanted == type(); }
    virtual bool is_kind(const std::string&) const { return false; }
    virtual bool is_in_group(const std::string&) const { return false; }

    virtual bool is_visible() const { return true; }
    virtual bool is_enabled() const { return true; }
    virtual std::optional<Place> position() const { return {}; }
    // These three are about what it shows itself, without its children.
    virtual std::optional<Extent> extent() const { return {}; }
    virtual std::optional<Frame> frame() const { return {}; }
    virtual std::string words() const { return {}; }
    virtual Undo conceal() { return {}; }

    // The properties that the game declares, as opposed to the engine.
    virtual std::vector<std::string> variables() const { return {}; }
    virtual Json read(const std::string&) const { return {}; }
    virtual bool write(const std::string&, const Json&) { return false; }
    virtual std::optional<Json> call(const std::string&, const Json&) { return {}; }
    virtual bool place(Place) { return false; }

    virtual bool can_sweep() const { return false; }
    virtual std::optional<Contact> sweep(Place, Place) const { return {}; }
};

class Host {
public:
    virtual ~Host() = default;

    virtual Things things() = 0;
    virtual std::string level() = 0;  // its package; empty if there is none
    virtual bool is_paused() = 0;
    virtual Pixel screen() = 0;
    virtual std::optional<Pixel> project(Place place) = 0;
    virtual std::optional<Image> picture() = 0;
    // With no channel, it meets what would stop a pawn.
    virtual std::optional<Contact> ray(
        Place from, Place to, const Things& ignored, std::optional<int> channel) = 0;

    virtual std::vector<Binding> bindings() = 0;
    virtual bool has_key(const std::string& key) = 0;
    virtual void send(const Input& input) = 0;

    virtual bool load_level(const std::string& package) = 0;
    virtual bool load_package(const std::string& package) = 0;
    virtual void quit() = 0;
    virtual void flush_log() = 0;
};

}  // namespace playgrade
