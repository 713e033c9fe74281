#include "tree.h"

#include <algorithm>

namespace playgrade {

void Tree::forget() {
    children_.clear();
    things_.clear();
    paths_.clear();
}

std::optional<Node> Tree::find(const std::string& path) {
    Node node;
    while (node.path.size() < path.size()) {
        children(node);
        const auto found = things_.find(path.substr(0, path.find('/', node.path.size() + 1)));
        if (found == things_.end()) return std::nullopt;
        node = {found->first, found->second};
    }
    return node;
}

std::vector<Node> Tree::descendants(const Node& node) {
    std::vector<Node> found;
    add_descendants(node, found);
    return found;
}

std::vector<Node> Tree::family(const Node& node) {
    std::vector<Node> found;
    if (node.thing) found.push_back(node);
    add_descendants(node, found);
    return found;
}

std::string Tree::path_of(const void* identity) {
    children({});
    const auto found = paths_.find(identity);
    return found == paths_.end() ? "" : found->second;
}

const std::vector<Node>& Tree::children(const Node& node) {
    const auto [entry, is_new] = children_.try_emplace(node.path);
    if (!is_new) return entry->second;
    std::map<std::string, int> turns;
    for (const ThingRef& child : node.thing ? node.thing->children() : host_.things()) {
        std::string name = child->name();
        std::replace(name.begin(), name.end(), '/', '_');
        // Widgets, and actors of different streamed levels, may share a name.
        if (const int turn = ++turns[name]; turn > 1) name += "@" + std::to_string(turn);
        const std::string path = node.path + "/" + name;
        entry->second.push_back({path, child});
        things_[path] = child;
        paths_.emplace(child->identity(), path);
    }
    return entry->second;
}

void Tree::add_descendants(const Node& node, std::vector<Node>& found) {
    for (const Node& child : children(node)) {
        found.push_back(child);
        add_descendants(child, found);
    }
}

}  // namespace playgrade
