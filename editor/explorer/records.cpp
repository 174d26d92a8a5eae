#include "editor/explorer/records.h"

#include "core/explorer/regions.h"
#include "core/explorer/score.h"

#include <QSettings>

namespace hardstart::records {
namespace {

constexpr auto recordsKey = "explorer/records";

} // namespace

std::vector<Record> all()
{
    QSettings settings;
    std::vector<Record> kept(settings.beginReadArray(recordsKey));
    for (int index = 0; index < std::ssize(kept); ++index) {
        settings.setArrayIndex(index);
        kept[index] = {QDate::fromString(settings.value("date").toString(), Qt::ISODate),
                       settings.value("seed").toLongLong(),
                       settings.value("difficulty").toString(),
                       settings.value("start").toString(),
                       settings.value("score").toInt(),
                       settings.value("region").toInt(),
                       settings.value("faults_cured").toInt(),
                       settings.value("escaped").toBool()};
    }
    std::ranges::stable_sort(kept, std::greater(), &Record::score);
    return kept;
}

void add(const GameState &game)
{
    const explorer::Campaign &run = explorer::campaignOf(game);
    const Record record{QDate::currentDate(),    run.seed,
                        run.difficulty,          run.start,
                        explorer::scoreOf(game), explorer::furthestRegion(game),
                        run.work.faultsCured,    run.outcome == explorer::Outcome::Escaped};
    const std::vector<Record> kept = all();
    const auto isSameRun = [&](Record other) {
        other.date = record.date;
        return other == record;
    };
    if (std::ranges::none_of(kept, isSameRun)) {
        QSettings settings;
        settings.beginWriteArray(recordsKey, static_cast<int>(kept.size()) + 1);
        settings.setArrayIndex(static_cast<int>(kept.size()));
        settings.setValue("date", record.date.toString(Qt::ISODate));
        settings.setValue("seed", record.seed);
        settings.setValue("difficulty", record.difficulty);
        settings.setValue("start", record.start);
        settings.setValue("score", record.score);
        settings.setValue("region", record.region);
        settings.setValue("faults_cured", record.faultsCured);
        settings.setValue("escaped", record.escaped);
        settings.endArray();
    }
}

bool isUnlocked(const explorer::Start &start)
{
    const auto earns = [&](const Record &record) {
        return record.region >= start.needsRegion && record.faultsCured >= start.needsCures &&
               (record.escaped || !start.needsEscape);
    };
    return earns({}) || std::ranges::any_of(all(), earns);
}

} // namespace hardstart::records
