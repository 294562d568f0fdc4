#pragma once

#include <functional>
#include <stop_token>

namespace craftwright::balance {

/// How long work is watched and ended. Work that is stopped returns soon, with a result that means nothing.
struct Effort {
    std::stop_token stop;
    /// Called now and then with the share that is done, from any thread, never from two at once.
    std::function<void(double)> progress;

    bool isStopped() const { return stop.stop_requested(); }
    void report(double share) const
    {
        if (progress)
            progress(share);
    }
    /// For a part of the work, which lies between these shares of the whole. It must not outlive this.
    Effort part(double from, double to) const
    {
        return {stop, [this, from, to](double share) { report(from + share * (to - from)); }};
    }
};

} // namespace craftwright::balance
