#include "core/mods/mod_svg.h"

#include "core/base/files.h"
#include "core/base/input_error.h"

#include <QDir>
#include <QUrl>
#include <QXmlStreamReader>

namespace hardstart {
namespace {

struct ModSvgText {
    Q_DECLARE_TR_FUNCTIONS(ModReader)
};

/// A data URL; empty for what may not be shown. Another SVG may not, as it could fetch more.
QString embedded(const QString &link, const QString &path, const QString &modFolder)
{
    QByteArray bytes;
    if (link.startsWith(u"data:")) {
        bytes = QByteArray::fromBase64(link.section(',', 1).toLatin1());
    } else {
        const QFileInfo file(
            QFileInfo(path).dir().filePath(QUrl::fromPercentEncoding(link.toUtf8())));
        if (file.isFile() &&
            file.canonicalFilePath().startsWith(QFileInfo(modFolder).canonicalFilePath() + '/'))
            bytes = readFile(file.filePath());
    }
    const bool isPng = bytes.startsWith("\x89PNG");
    if (!isPng && !bytes.startsWith("\xff\xd8"))
        return {};
    return QString("data:image/%1;base64,%2").arg(isPng ? "png" : "jpeg", bytes.toBase64());
}

} // namespace

QByteArray readModSvg(const QString &path, const QString &modFolder)
{
    QXmlStreamReader xml(readFile(path));
    xml.setNamespaceProcessing(false); // the renderer knows attributes by their usual prefixes
    QByteArray svg;
    QXmlStreamWriter writer(&svg);
    std::optional<bool> hasBox;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isCharacters())
            writer.writeCharacters(xml.text().toString());
        if (xml.isEndElement())
            writer.writeEndElement();
        if (!xml.isStartElement())
            continue;
        const QString element = xml.qualifiedName().toString();
        const QString kind = element.section(':', -1);
        hasBox = hasBox.value_or(kind == u"svg" && xml.attributes().hasAttribute("viewBox"));
        writer.writeStartElement(element);
        bool hasPicture = false;
        for (const QXmlStreamAttribute &attribute : xml.attributes()) {
            const QString name = attribute.qualifiedName().toString();
            const QString value = attribute.value().toString();
            const bool isImage = kind.endsWith(u"image", Qt::CaseInsensitive);
            if (!isImage || (name.section(':', -1) != u"href" && name != u"xmlns:xlink")) {
                writer.writeAttribute(name, value);
            } else if (const QString picture = embedded(value.trimmed(), path, modFolder);
                       !picture.isEmpty() && !hasPicture) {
                hasPicture = true;
                writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
                writer.writeAttribute("xlink:href", picture);
            }
        }
        checkFileSize(svg.size());
    }
    if (xml.hasError())
        throw InputError(ModSvgText::tr("line %1: not valid SVG: %2")
                             .arg(xml.lineNumber())
                             .arg(xml.errorString()));
    if (!hasBox.value_or(false))
        throw InputError(ModSvgText::tr(R"(should begin with <svg viewBox="-100 -100 200 200">)"));
    return svg;
}

} // namespace hardstart
