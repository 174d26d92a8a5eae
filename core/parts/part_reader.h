#pragma once

#include "core/parts/catalogue.h"
#include "core/parts/part_behaviour.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hardstart {

/// Makes part types from their data, as described in docs/adding-a-part.md.
class PartReader
{
public:
    /// The catalogue needs its fluids and materials by now.
    PartReader(const Catalogue &catalogue, Behaviours behaviours, const QJsonArray &fragments);

    /// Throws InputError.
    PartType read(const QJsonObject &data, const QString &category) const;
    /// The same, but with no behaviour.
    PartType declare(const QJsonObject &data, const QString &category) const;

private:
    /// A part's own list under `key`, then those of the fragments that it includes. An own entry
    /// that shares its `idKey` with a fragment's changes that one.
    std::vector<QJsonObject> merged(const QJsonObject &data, const QString &key,
                                    const QString &idKey) const;
    TunableSpec readTunable(const QJsonObject &data) const;

    const Catalogue &m_catalogue;
    QMap<QString, QJsonObject> m_fragments;
    Behaviours m_behaviours;
};

} // namespace hardstart
