#pragma once

#include "core/ship/design.h"

#include <QCoreApplication>
#include <QHash>

namespace hardstart {

/// Looks up what a player wrote as "part" or "part.member". Case and stray spaces are ignored,
/// though an id spelt exactly wins. Each throws InputError with the nearest name.
class PartNames
{
    Q_DECLARE_TR_FUNCTIONS(PartNames)

public:
    struct Member {
        int part = 0;
        int index = 0;
        QString path; ///< properly spelt
    };

    /// The parts must outlive this.
    explicit PartNames(const std::vector<PartDesign> &parts);

    const PartDesign &operator[](int part) const { return m_parts[part]; }
    int part(const QString &id) const;
    Member port(const QString &path) const;
    Member tunable(const QString &path) const;
    /// A reading or a tunable; `index` counts through the readings and then the tunables.
    Member value(const QString &path) const;

private:
    Member member(const QString &path, const QString &what,
                  QStringList (*namesOf)(const PartType &)) const;

    const std::vector<PartDesign> &m_parts;
    QHash<QString, int> m_exact;
    QMultiHash<QString, int> m_folded;
};

} // namespace hardstart
