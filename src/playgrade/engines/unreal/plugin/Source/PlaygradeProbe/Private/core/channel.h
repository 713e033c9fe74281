// Lines of text, over a socket that the process was started with.
#pragma once

#include <optional>
#include <string>

namespace playgrade {

class Channel {
public:
    explicit Channel(int descriptor);

    // Sends a line and waits for one. Gives nothing once the other end has hung up.
    std::optional<std::string> exchange(std::string line);

private:
    int descriptor_;
    std::string received_;
};

}  // namespace playgrade
