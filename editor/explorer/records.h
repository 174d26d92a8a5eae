#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/rule_book.h"

#include <QDate>

/// How the player's runs have ended, kept in their settings.
namespace hardstart::records {

struct Record {
    QDate date;
    qint64 seed = 0;
    QString difficulty;
    QString start;
    int score = 0;
    int region = 0;
    int faultsCured = 0;
    bool escaped = false;

    bool operator==(const Record &) const = default;
};

/// The best first.
std::vector<Record> all();
/// Keeps a run that is over, unless it is kept already.
void add(const GameState &game);
bool isUnlocked(const explorer::Start &start);

} // namespace hardstart::records
