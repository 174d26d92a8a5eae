#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

/// Independent work on every core. Results come in order, and so are the same on any number.
namespace hardstart {

/// Sets how many cores to use, in place of all that the process may, and gives the old number.
int useCores(int count);

/// Calls work(index) once for each index below `count`, here and on any core that is idle. If
/// some throw, it throws what the lowest index did. It may be nested.
void forEachIndex(size_t count, const std::function<void(size_t)> &work);

template <typename... Work>
void runTogether(const Work &...work)
{
    const std::function<void()> all[]{work...}; // NOLINT(*-avoid-c-arrays)
    forEachIndex(sizeof...(work), [&](size_t index) { all[index](); });
}

/// Gives take() each work(index, token) in the order of the indices, one at a time but on any
/// thread, until take() says false or `stop` is asked for. Then the token stops the work that had
/// run ahead, and its results and errors are dropped.
template <typename Work, typename Take>
void takeInOrder(size_t count, const std::stop_token &stop, const Work &work, const Take &take)
{
    struct Outcome {
        std::optional<std::invoke_result_t<Work, size_t, std::stop_token>> result;
        std::exception_ptr error;
    };
    std::vector<Outcome> outcomes(count);
    std::stop_source enough;
    const std::stop_callback relay(stop, [&enough] { enough.request_stop(); });
    std::mutex mutex;
    size_t taken = 0;
    std::exception_ptr error;
    forEachIndex(count, [&](size_t index) {
        if (enough.stop_requested())
            return;
        Outcome own;
        try {
            own.result.emplace(work(index, enough.get_token()));
        } catch (...) {
            own.error = std::current_exception();
        }
        const std::scoped_lock lock(mutex);
        outcomes[index].error = own.error;
        if (own.result)
            outcomes[index].result.emplace(*std::move(own.result));
        for (; taken < count && !enough.stop_requested(); ++taken) {
            Outcome &next = outcomes[taken];
            if (!next.result && !next.error)
                break;
            error = next.error;
            if (error || !take(*std::move(next.result)))
                enough.request_stop();
            next.result.reset();
        }
    });
    if (error)
        std::rethrow_exception(error);
}

} // namespace hardstart
