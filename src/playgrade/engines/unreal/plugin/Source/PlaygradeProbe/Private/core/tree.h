// The game's things by their paths. A tree holds only until the game next changes.
#pragma once

#include <map>

#include "host.h"

namespace playgrade {

struct Node {
    std::string path;
    ThingRef thing;  // null for the root

    std::string name() const { return path.substr(path.rfind('/') + 1); }
};

class Tree {
public:
    explicit Tree(Host& host) : host_(host) {}

    void forget();
    std::optional<Node> find(const std::string& path);
    // Each before its own children.
    std::vector<Node> descendants(const Node& node);
    std::vector<Node> family(const Node& node);
    std::string path_of(const void* identity);

private:
    const std::vector<Node>& children(const Node& node);
    void add_descendants(const Node& node, std::vector<Node>& found);

    Host& host_;
    std::map<std::string, std::vector<Node>> children_;
    std::map<std::string, ThingRef> things_;
    std::map<const void*, std::string> paths_;
};

}  // namespace playgrade
