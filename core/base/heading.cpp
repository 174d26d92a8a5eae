#include "core/base/heading.h"

#include "core/base/files.h"
#include "core/base/names.h"

namespace hardstart {
namespace {

struct HeadingText {
    Q_DECLARE_TR_FUNCTIONS(Heading)
};

} // namespace

bool hasFormat(const QString &path, QStringView formatName)
{
    try {
        return sameName(JsonNode::parse(readFile(path)).peek("format").text(), formatName);
    } catch (const InputError &) {
        return false;
    }
}

void checkHeading(const JsonNode &root, QStringView formatName, int newestVersion,
                  const QString &notOne)
{
    const JsonNode format = root.peek("format");
    if (!format)
        root.fail(HeadingText::tr(R"(%1: it has no "format": "%2")").arg(notOne, formatName));
    if (!sameName(format.text(), formatName)) {
        format.fail(HeadingText::tr("%1: it is %2, not \"%3\"")
                        .arg(notOne, inQuotes(format.text()), formatName));
    }
    const JsonNode version = root.peek("version");
    if (const qint64 stated = version.integer(1, 1'000'000'000); stated > newestVersion) {
        version.fail(
            HeadingText::tr("the file is version %1, from a newer Hardstart; this one reads up to "
                            "version %2")
                .arg(stated)
                .arg(newestVersion));
    }
}

} // namespace hardstart
