#include "editor/selection.h"

namespace hardstart {

Selection::Selection(const Prediction &prediction) : m_prediction(prediction)
{
    connect(&prediction, &Prediction::designChanged, this, [this] { set(m_subjects); });
}

void Selection::set(Subjects subjects)
{
    std::erase_if(subjects,
                  [this](const Subject &each) { return !exists(*m_prediction.plan(), each); });
    if (subjects == m_subjects)
        return;
    m_subjects = std::move(subjects);
    emit changed();
}

bool Selection::contains(const Subject &subject) const
{
    return std::ranges::count(m_subjects, subject) > 0;
}

QStringList Selection::parts() const
{
    QStringList ids;
    for (const Subject &subject : m_subjects) {
        if (const auto *part = std::get_if<PartRef>(&subject))
            ids << part->id;
    }
    return ids;
}

} // namespace hardstart
