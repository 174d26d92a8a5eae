#include "tests/support/modding.h"

#include "tests/support/sample_files.h"

namespace hardstart::testing {
namespace {

std::shared_ptr<const Catalogue> catalogueWith(const QString &mod)
{
    const ModLibrary library = ModLibrary::load({mod});
    library.requireNamed();
    return library.catalogue;
}

} // namespace

TestMod::TestMod(const QByteArray &id)
{
    file("mod.json", R"({"id": ")" + id + R"(", "version": "1.0", "interface": 1})");
}

TestMod &TestMod::file(const QString &name, const QByteArray &text)
{
    QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
    writeFile(m_folder.filePath(name), text);
    return *this;
}

TestMod &TestMod::part(const QByteArray &script, const QByteArray &keys)
{
    return file("part.lua", script)
        .file("parts.json",
              R"([{"type": "part", "name": "Part", "script": "part.lua", )" + keys + "}]");
}

std::shared_ptr<const Catalogue> TestMod::load() const
{
    return catalogueWith(path());
}

const std::shared_ptr<const Catalogue> &withExampleMod()
{
    static const std::shared_ptr<const Catalogue> loaded = catalogueWith(":/mods/example");
    return loaded;
}

} // namespace hardstart::testing
