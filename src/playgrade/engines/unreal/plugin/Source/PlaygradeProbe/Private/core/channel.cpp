#include "channel.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <cerrno>

namespace playgrade {

Channel::Channel(int descriptor) : descriptor_(descriptor) {
    // A helper process that kept it open would hide the game's end.
    fcntl(descriptor_, F_SETFD, FD_CLOEXEC);
}

std::optional<std::string> Channel::exchange(std::string line) {
    line += '\n';
    for (std::size_t done = 0; done < line.size();) {
        const auto sent = send(descriptor_, line.data() + done, line.size() - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return std::nullopt;
        if (sent > 0) done += static_cast<std::size_t>(sent);
    }
    std::size_t end = received_.find('\n');
    while (end == std::string::npos) {
        char chunk[16384];
        const auto size = recv(descriptor_, chunk, sizeof chunk, 0);
        if (size < 0 && errno == EINTR) continue;
        if (size <= 0) return std::nullopt;
        const std::size_t searched = received_.size();
        received_.append(chunk, static_cast<std::size_t>(size));
        end = received_.find('\n', searched);
    }
    std::string answer = received_.substr(0, end);
    received_.erase(0, end + 1);
    return answer;
}

}  // namespace playgrade
