#include "core/storage/ship_file.h"

#include "core/storage/files.h"
#include "core/storage/json_node.h"
#include "core/units/data_file.h"
#include "core/units/names.h"

#include <QFileInfo>

namespace hardstart {
namespace {

QStringList listedIn(const QString &list)
{
    QStringList names;
    for (const JsonNode &name : JsonNode::parse(readFile(":/" + list + ".json")).items())
        names << name.text();
    return names;
}

QString pathOf(const QString &folder, const QString &name)
{
    return ":/" + folder + '/' + name + ".json";
}

QString translated(const JsonNode &node)
{
    return node ? dataText(node.text()) : QString();
}

std::vector<Example> describe(const QString &folder, const QStringList &names)
{
    std::vector<Example> all;
    for (const QString &name : names) {
        const JsonNode file = JsonNode::parse(readFile(pathOf(folder, name)));
        all.push_back({pathOf(folder, name), translated(file.peek("name")),
                       translated(file.peek("description"))});
    }
    return all;
}

QString find(const QString &pathOrName, const QString &folder, const QStringList &names,
             const QString &what)
{
    const QFileInfo file(pathOrName);
    if (file.exists() && !file.isDir())
        return pathOrName;
    if (const int index = indexOfName(pathOrName, names); index >= 0)
        return pathOf(folder, names[index]);
    if (file.exists() || pathOrName != file.baseName()) // plainly meant as a path
        return pathOrName;
    throw unknownName(what, pathOrName, names);
}

} // namespace

std::vector<Example> examples()
{
    return describe("ships", listedIn("ships"));
}

std::vector<Example> exampleCraft()
{
    return describe("ships", listedIn("craft"));
}

std::vector<Example> scenarios()
{
    return describe("scenarios", listedIn("scenarios"));
}

QString findShip(const QString &pathOrName)
{
    return find(pathOrName, "ships", listedIn("ships") + listedIn("craft"),
                QCoreApplication::translate("Examples", "file or example"));
}

QString findScenario(const QString &pathOrName)
{
    return find(pathOrName, "scenarios", listedIn("scenarios"),
                QCoreApplication::translate("Examples", "file or scenario"));
}

} // namespace hardstart
