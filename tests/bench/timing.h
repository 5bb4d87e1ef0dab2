#pragma once

#include <QElapsedTimer>
#include <algorithm>
#include <vector>

namespace dabble {

template <class Work> double medianMilliseconds(int runs, Work work) {
    std::vector<double> times;
    for (int i = 0; i < runs; ++i) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// Other programs only ever add time, so on a shared machine the fastest run is the truest.
template <class Work> double fastestMilliseconds(int runs, Work work) {
    double fastest = medianMilliseconds(1, work);
    for (int i = 1; i < runs; ++i)
        fastest = std::min(fastest, medianMilliseconds(1, work));
    return fastest;
}

} // namespace dabble
