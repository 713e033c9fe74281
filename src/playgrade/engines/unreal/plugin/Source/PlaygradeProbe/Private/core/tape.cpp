#include "tape.h"

namespace playgrade {

constexpr std::size_t kept_frames = 3600;

void Tape::record(const float* samples, int count, int channels, int rate) {
    const std::lock_guard<std::mutex> held(lock_);
    rate_ = rate;
    for (int start = 0; channels > 0 && start + channels <= count; start += channels) {
        float sides[2] = {0, 0};
        for (int channel = 0; channel < channels; ++channel) {
            const bool is_central = channels == 1 || (channels > 4 && channel / 2 == 1);
            sides[channel % 2] += samples[start + channel];
            if (is_central) sides[1 - channel % 2] += samples[start + channel];
        }
        fresh_.insert(fresh_.end(), sides, sides + 2);
    }
}

void Tape::end_frame(double frame) {
    const std::lock_guard<std::mutex> held(lock_);
    chunks_.push_back({frame, std::exchange(fresh_, {})});
    if (chunks_.size() > kept_frames) chunks_.pop_front();
}

Json Tape::since(double frame) {
    const std::lock_guard<std::mutex> held(lock_);
    Json heard = Json::list();
    for (const Chunk& chunk : chunks_) {
        if (chunk.frame <= frame) continue;
        heard.add(
            Json::list({1, base64(chunk.stereo.data(), chunk.stereo.size() * sizeof(float))}));
    }
    return Json::object({{"rate", rate_}, {"chunks", heard}});
}

}  // namespace playgrade
