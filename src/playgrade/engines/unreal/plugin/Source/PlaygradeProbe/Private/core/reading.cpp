#include "reading.h"

#include <fnmatch.h>

#include <algorithm>
#include <cstdint>
#include <set>

#include "units.h"

namespace playgrade {
namespace {

const char* const needs_three = "a point needs 3 coordinates";

void widen(std::optional<Frame>& all, Frame more) {
    const Frame was = all.value_or(more);
    all = Frame{{std::min(was.low.x, more.low.x), std::min(was.low.y, more.low.y)},
                {std::max(was.high.x, more.high.x), std::max(was.high.y, more.high.y)}};
}

void widen(std::optional<Extent>& all, Extent more) {
    const auto [low, high] = all.value_or(more);
    all = Extent{
        {std::min(low.x, more.low.x), std::min(low.y, more.low.y), std::min(low.z, more.low.z)},
        {std::max(high.x, more.high.x), std::max(high.y, more.high.y),
         std::max(high.z, more.high.z)}};
}

Json position_of(const Thing& thing) {
    const std::optional<Frame> frame = thing.frame();
    return frame ? for_protocol(frame->low) : for_protocol(thing.position());
}

// Its type and its variables, as in "BP_Door_C(IsOpen,Speed)".
std::string script_of(const Thing& thing) {
    std::string names;
    for (const std::string& name : thing.variables()) names += (names.empty() ? "" : ",") + name;
    return thing.type() + "(" + names + ")";
}

}  // namespace

Json Reading::status() {
    std::set<std::string> actions;
    for (const Binding& binding : host.bindings()) actions.insert(binding.action);
    const std::string level = host.level();
    return Json::object(
        {{"level", level.empty() ? Json() : Json(level)},
         {"paused", host.is_paused()},
         {"screen", for_protocol(host.screen())},
         {"actions", Json::list(std::vector<Json>(actions.begin(), actions.end()))}});
}

Json Reading::digest() {
    std::uint64_t hash = 14695981039346656037u;  // FNV-1a
    for (const Node& node : tree.descendants({})) {
        const Thing& thing = *node.thing;
        Json facts = Json::list(
            {thing.type(), for_protocol(thing.position()), thing.is_visible(), thing.words()});
        for (const std::string& name : thing.variables()) facts.add(thing.read(name));
        for (const char byte : facts.dump()) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211u;
        }
    }
    return Json::object({{"digest", std::to_string(hash)}});
}

Json Reading::find(const Json& request, const Node& within) {
    const std::string &name = request.field("name").text(), &kind = request.field("kind").text();
    const std::string &group = request.field("group").text(), &type = request.field("type").text();
    Json found = Json::list();
    for (const Node& node : tree.descendants(within)) {
        const Thing& thing = *node.thing;
        if ((name.empty() || fnmatch(name.c_str(), node.name().c_str(), 0) == 0) &&
            (kind.empty() || thing.is_kind(kind)) && (type.empty() || thing.is_type(type)) &&
            (group.empty() || thing.is_in_group(group))) {
            found.add(Json::list({node.path, thing.type(), position_of(thing)}));
        }
    }
    return Json::object({{"things", found}});
}

Json Reading::sample(const Json& watches) {
    Json values = Json::list();
    for (const Json& watch : watches.items()) {
        const std::optional<Node> node = tree.find(watch.at(0).text());
        values.add(node && node->thing ? field(*node, watch.at(1).text()) : Json());
    }
    return values;
}

Json Reading::field(const Node& node, const std::string& name) {
    if (name == "exists") return true;
    if (name == "visible") return node.thing->is_visible();
    if (name == "position") return position_of(*node.thing);
    if (name == ".script") return script_of(*node.thing);
    if (name != "bounds") return name.empty() ? Json() : node.thing->read(name.substr(1));
    std::optional<Extent> all;
    for (const Node& part : tree.family(node)) {
        const std::optional<Extent> extent = part.thing->extent();
        if (extent && part.thing->is_visible()) widen(all, *extent);
    }
    return all ? Json::list({for_protocol(all->low), for_protocol(all->high)}) : Json();
}

std::optional<Frame> Reading::own_frame(const Thing& thing) {
    if (!thing.is_visible()) return std::nullopt;
    std::optional<Frame> frame = thing.frame();
    const std::optional<Extent> extent = thing.extent();
    for (int corner = 0; extent && corner < 8; ++corner) {
        const auto side = [&](int bit) { return corner & bit ? extent->high : extent->low; };
        if (const auto pixel = host.project({side(1).x, side(2).y, side(4).z})) {
            widen(frame, {*pixel, *pixel});
        }
    }
    return frame;
}

Json Reading::locate(const Node& node) {
    std::optional<Frame> all;
    for (const Node& part : tree.family(node)) {
        if (const auto frame = own_frame(*part.thing)) widen(all, *frame);
    }
    return Json::object({{"box", for_protocol(all)}});
}

Json Reading::project(const Json& request) {
    const std::optional<Place> place = place_from(request.field("point"));
    if (!place) return refusal(needs_three);
    return Json::object({{"point", for_protocol(host.project(*place))}});
}

Json Reading::texts() {
    Json found = Json::list();
    std::optional<Node> button;
    for (const Node& node : tree.descendants({})) {
        if (button && node.path.rfind(button->path + "/", 0) != 0) button.reset();
        if (node.thing->is_kind("button")) button = node;
        const std::string words = node.thing->words();
        const std::optional<Frame> frame = words.empty() ? std::nullopt : own_frame(*node.thing);
        if (!frame) continue;
        Json entry =
            Json::object({{"path", node.path}, {"text", words}, {"box", for_protocol(*frame)}});
        if (button) {
            entry.add("button", button->path);
            entry.add("enabled", button->thing->is_enabled());
        }
        found.add(entry);
    }
    return Json::object({{"texts", found}});
}

Json Reading::picture() {
    const std::optional<Image> image = host.picture();
    if (!image) return refusal("the engine gave no picture");
    Json reply = Json::object({{"width", image->width}, {"height", image->height}});
    reply.add("rgb", base64(image->rgb.data(), image->rgb.size()));
    return reply;
}

Json Reading::ray(const Json& request) {
    const auto from = place_from(request.field("from")), to = place_from(request.field("to"));
    if (!from || !to) return refusal(needs_three);
    std::optional<int> channel;
    const double layers = request.field("layers").number();
    for (int bit = 0; bit < 32; ++bit) {
        if (layers == std::ldexp(1.0, bit)) channel = bit;
    }
    if (!channel && layers != 0xFFFFFFFF) return refusal("a ray takes one collision channel's bit");
    Things ignored;
    for (const Json& path : request.field("ignore").items()) {
        const std::optional<Node> node = tree.find(path.text());
        if (node && node->thing) ignored.push_back(node->thing);
    }
    return Json::object({{"hit", hit(host.ray(*from, *to, ignored, channel))}});
}

Json Reading::sweep(const Json& request, const Thing& body) {
    if (!body.can_sweep()) return refusal("it is not a physics body");
    Json trips = Json::list();
    for (const Json& trip : request.field("trips").items()) {
        std::optional<Place> at = place_from(trip.at(0));
        Json stops = Json::list();
        for (std::size_t turn = 1; turn < trip.items().size(); ++turn) {
            const std::optional<Place> move = place_from(trip.at(turn));
            if (!at || !move) return refusal(needs_three);
            const Place goal{at->x + move->x, at->y + move->y, at->z + move->z};
            const std::optional<Contact> contact = body.sweep(*at, goal);
            at = contact ? contact->stop : goal;
            stops.add(Json::list({for_protocol(*at), hit(contact)}));
        }
        trips.add(stops);
    }
    return Json::object({{"trips", trips}});
}

Json Reading::hit(const std::optional<Contact>& contact) {
    if (!contact) return {};
    return Json::list({tree.path_of(contact->identity), for_protocol(contact->position),
                       direction_for_protocol(contact->normal)});
}

}  // namespace playgrade
