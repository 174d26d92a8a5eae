#pragma once

#include "core/sizing/sizer.h"

#include <QTabWidget>

class QTreeWidget;

namespace hardstart {

/// What sizing would change, each with its working and a lock, and the pressure budget.
class SizingPreview : public QTabWidget
{
    Q_OBJECT

public:
    explicit SizingPreview(QWidget *parent = nullptr);

    /// What is locked stays listed, even after a refusal, so that it can be unlocked.
    void setResult(const SizingResult &result);
    /// As EngineGoals has them: settings, and pipes.
    std::pair<QStringList, std::set<int>> locks() const;

signals:
    void locksChanged();

private:
    void listChanges(const SizingResult &result);
    void listBudget(const SizingResult &result);

    QTreeWidget *m_changes;
    QTreeWidget *m_budget;
};

} // namespace hardstart
