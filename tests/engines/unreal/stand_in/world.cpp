// The conformance world in plain C++, as a host for the probe's core. It takes the engine's place
// in the tests, and shows nothing about the engine or about the adapter.
#include <signal.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>

#include "core/probe.h"

using namespace playgrade;

namespace {

constexpr int width = 160, height = 120;
constexpr Frame button_frame{{4, 4}, {40, 16}};

std::string file(const std::string& path) {
    std::ifstream stream(path);
    return {std::istreambuf_iterator<char>(stream), {}};
}

bool exists(const char* path) { return access(path, F_OK) == 0; }

bool holds(Frame frame, Pixel at) {
    return frame.low.x <= at.x && at.x < frame.high.x && frame.low.y <= at.y && at.y < frame.high.y;
}

Pixel seen_at(Place place) { return {40 + place.x / 10, 100 - place.z / 10}; }

// Where a box with that half size, going from one place to another, first meets the wall.
std::optional<Contact> meet(const Thing& wall, double half, Place from, Place to) {
    const Extent box{{500 - half, -200 - half, -half}, {600 + half, 200 + half, 400 + half}};
    double enters = 0, leaves = 1;
    Contact contact{wall.identity(), {}, {}, {}};
    for (const auto axis : {&Place::x, &Place::y, &Place::z}) {
        const double way = to.*axis - from.*axis;
        const double one = (box.low.*axis - from.*axis) / way,
                     two = (box.high.*axis - from.*axis) / way;
        if (std::min(one, two) > enters) {
            enters = std::min(one, two);
            contact.normal = {};
            contact.normal.*axis = way > 0 ? -1 : 1;
        }
        leaves = std::min(leaves, std::max(one, two));
    }
    if (enters >= leaves) return {};
    for (const auto axis : {&Place::x, &Place::y, &Place::z}) {
        contact.stop.*axis = contact.position.*axis = from.*axis + enters * (to.*axis - from.*axis);
    }
    return contact;
}

struct Prop : Thing {
    std::string called, kinds, text;
    std::optional<Place> at;
    std::optional<Frame> on_screen;
    std::map<std::string, Json> values;
    Things parts;
    const Thing* obstacle = nullptr;
    bool is_concealed = false;

    std::string name() const override { return called; }
    std::string type() const override { return "Prop"; }
    Things children() const override { return parts; }
    bool is_kind(const std::string& kind) const override { return kinds.find(kind) != kinds.npos; }
    bool is_in_group(const std::string& group) const override {
        return obstacle && group == "heroes";
    }
    std::optional<Place> position() const override { return at; }
    std::optional<Frame> frame() const override { return on_screen; }
    std::string words() const override { return text; }
    bool can_sweep() const override { return obstacle; }

    std::optional<Extent> extent() const override {
        if (!obstacle) return {};
        return Extent{{at->x - 50, at->y - 50, at->z - 50}, {at->x + 50, at->y + 50, at->z + 50}};
    }
    Undo conceal() override {
        is_concealed = true;
        return [this] { is_concealed = false; };
    }
    std::vector<std::string> variables() const override {
        std::vector<std::string> names;
        for (const auto& entry : values) names.push_back(entry.first);
        return names;
    }
    Json read(const std::string& key) const override {
        return values.count(key) ? values.at(key) : Json();
    }
    bool write(const std::string& key, const Json& value) override {
        return values.count(key) && (values[key] = value, true);
    }
    std::optional<Json> call(const std::string& method, const Json& arguments) override {
        return method == "echo" ? std::optional<Json>(arguments) : std::nullopt;
    }
    bool place(Place to) override { return at && (at = to); }
    std::optional<Contact> sweep(Place from, Place to) const override {
        return meet(*obstacle, 50, from, to);
    }
};

std::shared_ptr<Prop> prop(const char* name, const char* kinds = "", std::optional<Place> at = {}) {
    auto made = std::make_shared<Prop>();
    made->called = name, made->kinds = kinds, made->at = at;
    return made;
}

struct World : Host {
    std::shared_ptr<Prop> player = prop("Player", "character body", Place{0, 0, 100}),
                          wall = prop("Wall", "body", Place{550, 0, 200}), desk = prop("World"),
                          chaos = prop("Chaos"), button = prop("Beep", "button"),
                          caption = prop("Label"), status = prop("Label");
    std::map<std::string, double> keys;
    Pixel pointer, looked;
    std::string typed, package = "/Game/Maps/Trial", starts = file("/project/Saved/starts") + "x";
    int frame = 0, beep_ends = 0;
    bool quits = false, sprints = exists("/project/Binaries/sprints");

    explicit World(int seed) {
        std::ofstream("/project/Saved/starts") << starts;
        player->obstacle = wall.get();
        button->on_screen = caption->on_screen = button_frame;
        button->parts = {caption};
        caption->text = "Beep";
        status->on_screen = Frame{{4, 20}, {90, 30}};
        desk->values = {{"beeps", 0}, {"sent", Json::list()}};
        chaos->values = {{"dice", Json::list({seed * 2.0, seed * 2.0 + 1})},
                         {"times", Json::list()}, {"sounds_ended", Json::list()}};
    }

    void play(Tape& tape) {
        const double push = std::max(keys["d"], keys["gamepad_leftx"]);
        player->at->x += push * (sprints && keys["leftshift"] != 0 ? 10 : 5);
        desk->values["looked"] = Json::vector({looked.x, looked.y});
        desk->values["typed"] = typed;
        status->text =
            "Beeps: " + desk->values["beeps"].dump() + " Starts: " + std::to_string(starts.size());
        chaos->values["times"].add(frame * 1e6 / 60);
        chaos->values["times"].add(frame / 60.0);
        if (++frame % 15 == 0) chaos->values["sounds_ended"].add(frame);
        std::vector<float> mix(800 * 6);  // a beep comes from the centre speaker of six
        for (std::size_t at = 2; frame < beep_ends && at < mix.size(); at += 6) mix[at] = 0.25f;
        tape.record(mix.data(), static_cast<int>(mix.size()), 6, 48000);
    }

    void press(const std::string& key) {
        if (key == "leftmousebutton" && holds(button_frame, pointer)) {
            desk->values["beeps"] = desk->values["beeps"].number() + 1;
            beep_ends = frame + 15;
        }
        if (key == "f1") {
            std::puts(
                "[2025.01.01-12.00.00:000][  7]LogOutputDevice: Error: Ensure condition failed: "
                "Door [File:/project/Source/Hall.cpp] [Line: 12] ");
        }
        quits = quits || key == "f2";
        if (key == "f3") raise(SIGABRT);
        while (key == "f4") access("/", F_OK);
        while (key == "f5") pause();
    }

    void send(const Input& input) override {
        if (input.type == Input::Type::character) typed += input.name;
        if (input.type == Input::Type::pointer) pointer = input.pixel;
        if (input.type == Input::Type::look)
            looked = {looked.x + input.pixel.x, looked.y + input.pixel.y};
        if (input.type != Input::Type::key && input.type != Input::Type::axis) return;
        std::string key = input.name;
        for (char& letter : key) letter = static_cast<char>(std::tolower(letter));
        desk->values["sent"].add(Json::list({key, input.value}));
        keys[key] = input.value;
        if (input.value != 0) press(key);
    }

    std::optional<Image> picture() override {
        Image image{width, height, std::string(width * height * 3, '\0')};
        const auto paint = [&](const Prop& thing, Frame where, int channel) {
            for (int at = 0; !thing.is_concealed && at < width * height; ++at) {
                const Pixel pixel{static_cast<double>(at % width), static_cast<double>(at / width)};
                if (holds(where, pixel))
                    image.rgb[static_cast<std::size_t>(at * 3 + channel)] = '\xff';
            }
        };
        const Pixel centre = seen_at(*player->at);
        paint(*player, {{centre.x - 5, centre.y - 5}, {centre.x + 5, centre.y + 5}}, 0);
        paint(*caption, button_frame, 1);
        return image;
    }

    bool load_level(const std::string& wanted) override {
        desk->values["beeps"] = 0;
        return wanted.rfind("/Game/Maps/", 0) == 0 && !(package = wanted).empty();
    }
    bool load_package(const std::string& wanted) override {
        return wanted != "/Game/Broken" && wanted != "/Kit/Broken";
    }
    Things things() override { return {player, wall, desk, chaos, button, status, prop("Label")}; }
    std::string level() override { return package; }
    bool is_paused() override { return false; }
    Pixel screen() override { return {width, height}; }
    std::optional<Pixel> project(Place place) override { return seen_at(place); }
    std::optional<Contact> ray(Place from, Place to, const Things& ignored,
                               std::optional<int>) override {
        return std::count(ignored.begin(), ignored.end(), wall) ? std::nullopt
                                                                : meet(*wall, 0, from, to);
    }
    std::vector<Binding> bindings() override {
        return {{"advance", "Gamepad_LeftX"}, {"advance", "D"}};
    }
    bool has_key(const std::string& key) override { return !key.empty() && key != "nonsense"; }
    void quit() override { quits = true; }
    void flush_log() override { std::fflush(stdout); }
};

}  // namespace

int main(int count, char** arguments) {
    std::map<std::string, std::string> options;
    for (int index = 1; index < count; ++index) {
        const std::string argument = arguments[index];
        options[argument.substr(0, argument.find('='))] = argument.substr(argument.find('=') + 1);
    }
    if (options.count("-json")) {  // each line is read, and written again
        for (std::string line; std::getline(std::cin, line);) {
            const std::optional<Json> value = Json::parse(line);
            std::cout << (value ? value->dump() : "refused") << std::endl;
        }
        return 0;
    }
    if (options.count("-run")) {
        std::cout << file("/project/Config/blueprints.log");
        return 0;
    }
    if (const std::string fault =
            file("/project/Config/fault.log") + file("/engine/Engine/fault.log");
        !fault.empty()) {
        std::cout << fault;
        return 1;
    }
    if (options.count("-RenderOffScreen")) std::ofstream("/project/Intermediate/shaders");
    World world(std::stoi(options["-PlaygradeSeed"]));
    Tape tape;
    Probe probe(world, tape, std::stoi(options["-PlaygradeChannel"]));
    do {
        probe.begin_frame();
        world.play(tape);
    } while (probe.end_frame() && !world.quits);
}
