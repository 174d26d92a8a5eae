#pragma once

#include "core/base/background.h"

#include <QProgressDialog>

#include <optional>

namespace hardstart {

/// Does work(stop) on another thread, behind a modal dialog with a Cancel button. Gives its result,
/// or none if it was cancelled, and throws what it threw.
template <typename Work>
auto waitFor(QWidget *parent, const QString &doing, Work work)
{
    std::optional<std::invoke_result_t<Work, std::stop_token>> result;
    std::exception_ptr error;
    QProgressDialog dialog(parent);
    dialog.setLabelText(doing);
    dialog.setRange(0, 0);
    {
        Background background;
        background.start([&](const std::stop_token &stop, const Background::Reply &reply) {
            try {
                result.emplace(work(stop));
            } catch (...) {
                error = std::current_exception();
            }
            reply([&dialog] { dialog.accept(); });
        });
        dialog.exec();
    }
    if (dialog.result() != QDialog::Accepted)
        result.reset();
    else if (error)
        std::rethrow_exception(error);
    return result;
}

} // namespace hardstart
