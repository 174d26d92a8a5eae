#include "core/base/parallel.h"

#include <QThread>

#include <atomic>
#include <thread>

namespace hardstart {
namespace {

struct Cores {
    static Cores &ofProcess()
    {
        static Cores cores;
        return cores;
    }

    /// The caller of forEachIndex has one already.
    bool claim()
    {
        if (++helping < count)
            return true;
        --helping;
        return false;
    }

    std::atomic<int> count = QThread::idealThreadCount();
    std::atomic<int> helping = 0;
};

} // namespace

int useCores(int count)
{
    return Cores::ofProcess().count.exchange(count);
}

void forEachIndex(size_t count, const std::function<void(size_t)> &work)
{
    std::atomic<size_t> next = 0;
    std::vector<std::exception_ptr> errors(count);
    const auto drain = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                errors[index] = std::current_exception();
            }
        }
    };
    {
        Cores &cores = Cores::ofProcess();
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < count && cores.claim()) {
            helpers.emplace_back([&] {
                drain();
                --cores.helping;
            });
        }
        drain();
    }
    for (const std::exception_ptr &error : errors) {
        if (error)
            std::rethrow_exception(error);
    }
}

} // namespace hardstart
