#pragma once

#include "core/base/thread_sanitizer.h"

#include <QObject>

namespace hardstart {

/// Makes a call later, on the receiver's thread, unless the receiver is gone by then. Calls to one
/// thread are made in order. It is Qt's queued call, annotated for the thread sanitizer.
template <class Call>
void callQueued(QObject *receiver, Call call)
{
    struct Annotated {
        void operator()()
        {
            sanitizer::receive();
            call();
            sanitizer::send(); // the sender may be the last to let go of this
        }

        Call call;
        sanitizer::Handover handover; // last, so that it is moved after the call and ends before it
    };
    QMetaObject::invokeMethod(receiver, Annotated{std::move(call), {}}, Qt::QueuedConnection);
}

} // namespace hardstart
