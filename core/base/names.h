#pragma once

#include "core/base/input_error.h"

#include <QStringList>

namespace hardstart {

/// Ignores case, and spaces before and after.
bool sameName(QStringView a, QStringView b);

/// As sameName, and also ignores spaces, hyphens and the like, and takes "N₂" for "N2".
bool sameLetters(const QString &a, const QString &b);

/// Where `name` is among `known`, by sameName; -1 if it is not.
int indexOfName(QStringView name, const QStringList &known);

/// What a mod adds is named "mod:name". These give the two halves; the game's own has no mod.
QString modOf(const QString &name);
QString shortName(const QString &name);

/// An id as a person would say it, with no serial number: "steering gas" for "steering-gas-8".
QString plainName(QString id);

/// A player's text in quotes for a message, cut short if it is long.
QString inQuotes(const QString &text);

/// Empty when none is near enough to be what was meant.
QString nearestName(const QString &name, const QStringList &known);

/// Text fit for one line of a terminal: line breaks and other control characters become spaces.
QString oneLine(QString text);

/// The error for a name that is not among `known`, with the nearest that is. `what` is the
/// translated kind of thing, such as "fluid".
InputError unknownName(const QString &what, const QString &name, const QStringList &known);

/// The `name` of each item.
template <typename Items>
QStringList namesOf(const Items &items)
{
    QStringList names;
    for (const auto &item : items)
        names.append(item.name);
    return names;
}

/// Where the item of that name is, by sameName, or else the first with that short name, or
/// else, of items that have `aliases`, the first with the same letters. Throws unknownName.
template <typename Items>
int findNamed(const Items &items, const QString &name, const QString &what)
{
    for (int index = 0; index < int(items.size()); ++index) {
        if (sameName(items[index].name, name))
            return index;
    }
    for (int index = 0; index < int(items.size()); ++index) {
        if (sameName(shortName(items[index].name), name))
            return index;
    }
    if constexpr (requires { items[0].aliases; }) {
        for (int index = 0; index < int(items.size()); ++index) {
            for (const QString &alias : items[index].aliases + QStringList{items[index].name}) {
                if (sameLetters(alias, name))
                    return index;
            }
        }
    }
    throw unknownName(what, name, namesOf(items));
}

} // namespace hardstart
