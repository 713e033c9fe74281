// The last minute of what the mixer put out, frame by frame.
#pragma once

#include <deque>
#include <mutex>

#include "json.h"

namespace playgrade {

class Tape {
public:
    // From any thread. The channels are interleaved, in the usual order of speakers.
    void record(const float* samples, int count, int channels, int rate);
    void end_frame(double frame);
    Json since(double frame);

private:
    struct Chunk {
        double frame;
        std::vector<float> stereo;
    };

    std::mutex lock_;
    int rate_ = 48000;
    std::vector<float> fresh_;
    std::deque<Chunk> chunks_;
};

}  // namespace playgrade
