#include "views/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolTip>

#include <array>

namespace hardstart::theme {
namespace {

class LineIconEngine : public QIconEngine
{
public:
    explicit LineIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine *clone() const override { return new LineIconEngine(m_path); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const double ratio = painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(rect.size() * ratio, mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor colour = mode == QIcon::Disabled ? faintText
                              : state == QIcon::On    ? accent
                                                      : mix(text, dimText, 0.35);
        QPixmap &picture = m_pictures[{size.width(), colour.rgb()}];
        if (picture.isNull() && !size.isEmpty()) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(m_path).render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
        }
        return picture;
    }

private:
    QString m_path;
    QHash<std::pair<int, QRgb>, QPixmap> m_pictures;
};

QPalette darkPalette()
{
    QPalette palette(text, raised, line, space, line, text, text, well, panel);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, space);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, faintText);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faintText);
    return palette;
}

QString styleSheet()
{
    QFile file(":/theme.qss");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char *, QColor>> colours{
        {"@space", space},     {"@well", well},
        {"@panel", panel},     {"@raised", raised},
        {"@line", line},       {"@faintText", faintText},
        {"@dimText", dimText}, {"@text", text},
        {"@accent", accent},   {"@chosen", mix(panel, accent, 0.16)}};
    for (const auto &[name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void apply()
{
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QToolTip::setPalette(darkPalette());
    QFont inter = QApplication::font();
    inter.setFamilies({"Inter", inter.family()});
    inter.setPixelSize(13);
    QApplication::setFont(inter);
    qApp->setStyleSheet(styleSheet());

    QPixmap emblem(128, 128);
    emblem.fill(Qt::transparent);
    {
        QPainter painter(&emblem);
        QSvgRenderer(QString(":/art/icon.svg")).render(&painter);
    }
    QApplication::setWindowIcon(emblem);
}

QIcon icon(const QString &name)
{
    const QString path = QString(":/art/icons/%1.svg").arg(name);
    return QFile::exists(path) ? QIcon(new LineIconEngine(path)) : QIcon();
}

QColor traceColour(int index)
{
    static constexpr std::array<QRgb, 6> colours{0xffb347, 0x56b4e9, 0x3fd0a4,
                                                 0xe59ac6, 0xf0e442, 0xc9d2e6};
    return colours[index % colours.size()];
}

QColor statusColour(PartStatus status)
{
    if (status == PartStatus::Broken)
        return fault;
    if (isWarning(status))
        return caution;
    const bool active = status == PartStatus::Working || status == PartStatus::Flowing ||
                        status == PartStatus::Burning;
    return active ? good : dimText;
}

QColor mix(const QColor &from, const QColor &to, double share)
{
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()),
            blend(from.blue(), to.blue()), blend(from.alpha(), to.alpha())};
}

QFont font(double scale, QFont::Weight weight)
{
    QFont result = QApplication::font();
    result.setPixelSize(qRound(QFontInfo(result).pixelSize() * scale));
    result.setWeight(weight);
    return result;
}

QFont headingFont()
{
    QFont result = font(0.8, QFont::DemiBold);
    result.setCapitalization(QFont::AllUppercase);
    result.setLetterSpacing(QFont::AbsoluteSpacing, 0.9);
    return result;
}

QLabel *plainLabel(const QString &content, const QColor &colour)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(content);
    setTextColour(label, colour);
    return label;
}

QLabel *paragraph(const QString &content, const QColor &colour, const QFont &face)
{
    QLabel *label = plainLabel(content, colour);
    label->setWordWrap(true);
    label->setFont(face);
    return label;
}

QLabel *heading(const QString &content)
{
    QLabel *label = plainLabel(content, dimText);
    label->setFont(headingFont());
    return label;
}

void setTextColour(QWidget *widget, const QColor &colour)
{
    // The application's style sheet overrides a widget's own palette.
    const QString sheet =
        QString(".%1 { color: %2; }").arg(widget->metaObject()->className(), colour.name());
    if (widget->styleSheet() != sheet)
        widget->setStyleSheet(sheet);
}

QString capitalised(QString message)
{
    return message.replace(0, 1, message.left(1).toUpper());
}

QString plainToolTip(const QString &content)
{
    if (content.isEmpty())
        return {};
    return "<qt>" + content.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace hardstart::theme
