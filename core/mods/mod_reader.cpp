#include "core/mods/mod_reader.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/mods/mod_format.h"
#include "core/mods/mod_svg.h"
#include "core/scripting/script.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QTextStream>

namespace hardstart {
namespace {

struct ModReaderText {
    Q_DECLARE_TR_FUNCTIONS(ModReader)
};

template <typename Use>
auto withFile(const QString &path, const Use &use)
{
    try {
        return use(readFile(path));
    } catch (const InputError &error) {
        throw error.within(path);
    }
}

QJsonValue readShaped(const QString &path, const shape::Shape &shape)
{
    return withFile(path, [&](const QByteArray &bytes) { return shape(JsonNode::parse(bytes)); });
}

void readScript(Mod &mod, const QString &file)
{
    if (file.isEmpty() || mod.scripts.contains(file))
        return;
    const QString path = mod.folder + '/' + file;
    const QByteArray source = withFile(path, [](const QByteArray &bytes) {
        const QString text = QTextStream(bytes).readAll();
        if (text.size() > limits::scriptLength)
            throw InputError(ModReaderText::tr("is longer than the limit of %1 characters")
                                 .arg(limits::scriptLength));
        return text.toUtf8();
    });
    if (const std::optional<ScriptFault> fault = checkSyntax({path, source}))
        throw InputError(fault->text());
    mod.scripts.insert(file, std::make_shared<Script>(Script{mod.id + '/' + file, source}));
}

/// A lone SVG of the part's name is a drawing of one layer.
void readDrawing(Mod &mod, const QString &part)
{
    const QString folder = mod.folder + "/art/";
    Drawing drawing;
    if (QFile::exists(folder + part + ".json"))
        drawing.layers = readShaped(folder + part + ".json", modformat::drawing()).toObject();
    else if (QFile::exists(folder + part + ".svg"))
        drawing.layers = {{"layers", QJsonArray{QJsonObject{{"sprite", part}}}}};
    else
        return;

    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QJsonDocument(drawing.layers).toJson());
    for (const auto &layer : drawing.layers["layers"].toArray()) {
        const QString sprite = layer.toObject()["sprite"].toString();
        const QString path = folder + sprite + ".svg";
        if (QFile::exists(path) || !QFile::exists(":/art/parts/" + sprite + ".svg"))
            hash.addData(*drawing.sprites.insert(
                sprite, JsonNode({}, path).blame([&] { return readModSvg(path, mod.folder); })));
    }
    drawing.key = hash.result().toHex();
    mod.drawings.insert(part, std::make_shared<Drawing>(std::move(drawing)));
}

/// A list in a file whose name is nearly right would be passed over in silence.
void refuseMisnamedLists(const QString &folder)
{
    const QStringList lists = namesOf(modformat::lists());
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}, QDir::Files)) {
        const QString meant = nearestName(file.completeBaseName(), lists) + ".json";
        if (meant != ".json" && !file.dir().exists(meant))
            throw InputError(ModReaderText::tr("should be called %1").arg(meant))
                .within(file.filePath());
    }
}

} // namespace

Mod readManifest(const QString &folder)
{
    const QJsonValue manifest = readShaped(folder + '/' + manifestName, [](const JsonNode &root) {
        // First, because a newer manifest is bound to have unknown keys.
        const JsonNode stated = root.peek("interface");
        if (stated.value().toDouble() > modformat::interfaceVersion) {
            stated.fail(
                ModReaderText::tr("the mod is for a newer Hardstart; this one has interface %1")
                    .arg(modformat::interfaceVersion));
        }
        return modformat::manifest()(root);
    });
    Mod mod{.id = manifest["id"].toString(),
            .version = manifest["version"].toString(),
            .name = dataText(manifest["name"]),
            .description = dataText(manifest["description"]),
            .folder = folder};
    if (mod.name.isEmpty())
        mod.name = mod.id;
    for (const auto &each : manifest["dependencies"].toArray())
        mod.dependencies.insert(each.toObject()["id"].toString(),
                                each.toObject()["version"].toString());
    return mod;
}

void readContents(Mod &mod)
{
    refuseMisnamedLists(mod.folder);
    for (const shape::Key &list : modformat::lists()) {
        const QString path = mod.folder + '/' + list.name + ".json";
        if (!QFile::exists(path))
            continue;
        const QJsonArray entries = readShaped(path, list.shape).toArray();
        mod.content.insert(list.name, entries);
        for (const auto &each : entries) {
            const QJsonObject entry = each.toObject();
            for (const char *key : {"script", "build_script", "junction_script"})
                readScript(mod, entry[key].toString());
            if (list.name == "parts")
                readDrawing(mod, entry["type"].toString());
        }
    }
}

} // namespace hardstart
