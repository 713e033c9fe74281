#include "probe.h"

#include "units.h"

namespace playgrade {
namespace {

constexpr int protocol_version = 1;

// Content/Maps/Hall.umap is /Game/Maps/Hall, and Plugins/Kit/Content/Door.uasset is /Kit/Door.
std::string package_of(const std::string& name) {
    const std::string file = "/" + name, content = "/Content/";
    const std::size_t at = file.find(content);
    if (name.rfind('/', 0) == 0 || at == std::string::npos) return name;
    const std::string above = file.substr(0, at), inside = file.substr(at + content.size());
    const std::string home = above.empty() ? "/Game" : above.substr(above.rfind('/'));
    return home + "/" + inside.substr(0, inside.rfind('.'));
}

}  // namespace

Probe::Probe(Host& host, Tape& tape, int descriptor)
    : host_(host), tape_(tape), channel_(descriptor), controls_(host), tree_(host),
      reading_{host, tree_} {}

void Probe::begin_frame() { controls_.deliver(); }

bool Probe::end_frame() {
    tape_.end_frame(++frame_);
    if (frame_ > 0) samples_.add(reading_.sample(watches_));
    Json reply;
    if (frame_ == 0) {
        reply =
            Json::object({{"protocol", protocol_version}, {"has_level", !host_.level().empty()}});
    }
    while (frame_ >= last_frame_) {
        if (reply.is_null()) reply = Json::object({{"samples", samples_}, {"wants_window", false}});
        host_.flush_log();  // an error must be there to be read along with the reply
        const std::optional<std::string> line = channel_.exchange(reply.dump());
        if (!line) return false;
        const std::optional<Json> request = Json::parse(*line);
        reply = request ? answer(*request) : refusal("the request is not JSON");
    }
    tree_.forget();
    return true;
}

// Null for a step, whose reply comes when it is over.
Json Probe::answer(const Json& request) {
    const std::string& op = request.field("op").text();
    if (op == "step") {
        last_frame_ = frame_ + request.field("frames").number();
        watches_ = request.field("watch");
        samples_ = Json::list();
        return {};
    }
    if (op == "sample") return Json::object({{"values", reading_.sample(request.field("watch"))}});
    if (op == "status") return reading_.status();
    if (op == "digest") return reading_.digest();
    if (op == "project") return reading_.project(request);
    if (op == "texts") return reading_.texts();
    if (op == "ray") return reading_.ray(request);
    if (op == "picture") return reading_.picture();
    if (op == "sound") return tape_.since(request.field("since").number());
    if (op == "control") {
        const bool is_known =
            controls_.set(request.field("control").text(), request.field("value").number());
        return is_known ? done() : refusal("unknown control");
    }
    if (op == "load_level") {
        const std::string& level = request.field("level").text();
        return host_.load_level(package_of(level)) ? done() : refusal("cannot load " + level);
    }
    if (op == "load_resource") {
        tree_.forget();
        const std::string package = package_of(request.field("resource").text());
        return Json::object({{"loaded", host_.load_package(package)}});
    }
    if (op == "type") {
        controls_.type(request.field("text").text());
    } else if (op == "mouse") {
        const bool is_look = request.field("to").is_null();
        const Json& point = request.field(is_look ? "by" : "to");
        controls_.move_mouse(is_look ? Input::Type::look : Input::Type::pointer,
                             {point.at(0).number(), point.at(1).number()});
    } else if (op == "reveal") {
        for (; !concealed_.empty(); concealed_.pop_back()) concealed_.back()();
    } else if (op == "quit") {
        host_.quit();
    } else {
        const std::optional<Node> node = tree_.find(request.field("path").text());
        return node ? answer_about(*node, op, request) : refusal("gone");
    }
    return done();
}

Json Probe::answer_about(const Node& node, const std::string& op, const Json& request) {
    if (op == "find") return reading_.find(request, node);
    if (op == "locate") return reading_.locate(node);
    if (op == "conceal") return conceal(node, request.field("words_only").number() != 0);
    if (op != "sweep" && op != "place" && op != "write" && op != "call") {
        return refusal("unknown request " + op);
    }
    if (!node.thing) return refusal("gone");
    if (op == "sweep") return reading_.sweep(request, *node.thing);
    tree_.forget();  // the rest run the game's own code, which may add or remove things
    if (op == "place") {
        const std::optional<Place> place = place_from(request.field("to"));
        const std::string size = std::to_string(request.field("to").items().size());
        if (place && node.thing->place(*place)) return done();
        return refusal("it has no position with " + size + " coordinates");
    }
    if (op == "write") {
        const std::string& property = request.field("property").text();
        if (node.thing->write(property, request.field("value"))) return done();
        return refusal("it has no property " + property + " that takes that value");
    }
    const std::string& method = request.field("method").text();
    const std::optional<Json> value = node.thing->call(method, request.field("arguments"));
    if (value) return Json::object({{"value", *value}});
    return refusal("it has no method " + method + " that takes those arguments");
}

Json Probe::conceal(const Node& node, bool words_only) {
    for (const Node& part : tree_.family(node)) {
        if (words_only && part.thing->words().empty()) continue;
        if (Undo undo = part.thing->conceal()) concealed_.push_back(std::move(undo));
    }
    return done();
}

}  // namespace playgrade
