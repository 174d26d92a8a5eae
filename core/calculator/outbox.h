#pragma once

#include "core/calculator/snapshot.h"
#include "core/calculator/triple_buffer.h"

#include <atomic>
#include <mutex>

namespace hardstart {

/// What the calculator's thread leaves for the window's. Snapshots are not queued, so that those
/// which a busy window has missed are dropped.
struct Outbox {
    struct Refusal {
        quint64 request = 0;
        QString reason;
    };

    explicit Outbox(const Snapshot &first) : snapshots(first) {}

    TripleBuffer<Snapshot> snapshots;
    std::atomic<bool> isDeliveryQueued = false;
    std::atomic<bool> hasWarpEnded = false;
    /// Guards the refusals, and the taking of a snapshot, so that none is taken before a refusal
    /// that it counts as done.
    std::mutex mutex;
    QList<Refusal> refusals;
};

} // namespace hardstart
