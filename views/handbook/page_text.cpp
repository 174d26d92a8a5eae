#include "views/handbook/page_text.h"

#include "views/theme/theme.h"

#include <QCoreApplication>
#include <QUrl>

namespace hardstart::pagetext {
namespace {

struct PageText {
    Q_DECLARE_TR_FUNCTIONS(PageText)
};

QString paragraph(const QString &text)
{
    return text.isEmpty() ? QString() : "<p>" + text.toHtmlEscaped() + "</p>";
}

QString dim(const QString &html)
{
    return "<span class='dim'>" + html + "</span>";
}

/// Both are HTML.
QString row(const QString &label, const QString &value)
{
    return "<tr><td width='45%'>" + label + "</td><td>" + value + "</td></tr>";
}

QString figure(const QString &label, double value, Quantity quantity)
{
    return row(dim(label.toHtmlEscaped()), formatValue(value, quantity));
}

QString table(const QString &rows)
{
    return "<table width='100%' cellspacing='0'>" + rows + "</table>";
}

QString rangeOf(const TunableSpec &spec, const Catalogue &catalogue)
{
    if (spec.kind == TunableSpec::Kind::Number) {
        return spec.minimum < -1e9 ? QString()
                                   : PageText::tr("%1 to %2")
                                         .arg(formatValue(spec.minimum, spec.quantity),
                                              formatValue(spec.maximum, spec.quantity))
                                         .replace(' ', "&nbsp;");
    }
    QStringList choices;
    for (const TunableSpec::Choice &choice : spec.choices) {
        const auto material = std::ranges::find(catalogue.materials, choice.name, &Material::name);
        if (material != catalogue.materials.end())
            choices << PageText::tr("%1 melts at %2")
                           .arg(choice.label.toHtmlEscaped(),
                                formatValue(material->meltingPoint, Quantity::Temperature));
    }
    return choices.join(" · ");
}

QString ofTunable(const TunableSpec &spec, const Catalogue &catalogue)
{
    const QString range = rangeOf(spec, catalogue);
    return QString("<p><a name='%1'></a><b>%2</b> &nbsp;<span class='value'>%3</span><br>%4%5</p>")
        .arg(spec.name, spec.label.toHtmlEscaped(), spec.format(spec.placed).toHtmlEscaped(),
             spec.help.toHtmlEscaped(), range.isEmpty() ? range : ' ' + dim(range));
}

QString failuresOf(const PartType &type, const QString &failure)
{
    QString html = paragraph(failure);
    if (type.capabilities.rating)
        html += paragraph(PageText::tr("It bursts at twice its pressure rating."));
    if (type.capabilities.wallTemperature)
        html += paragraph(PageText::tr("It melts if its wall grows too hot for its material."));
    if (type.capabilities.rotor)
        html += paragraph(PageText::tr("Its rotor flies apart well above its rated speed."));
    return html.isEmpty() ? paragraph(PageText::tr("It has no failure of its own.")) : html;
}

QString reactionsOf(FluidId fluid, const FluidTable &fluids)
{
    constexpr double chamberPressure = 5e6; // Pa
    QString rows;
    for (FluidId other = noFluid; other < fluids.count(); ++other) {
        const Reaction *reaction = fluids.reaction(fluid, other);
        if (!reaction)
            reaction = fluids.reaction(other, fluid);
        if (!reaction)
            continue;
        const double ratio = reaction->hottestRatio();
        const QString flame =
            formatValue(reaction->gas(ratio, chamberPressure).temperature, Quantity::Temperature);
        if (other == noFluid) {
            rows += row(link("catalyst-bed", PageText::tr("Alone, over a catalyst")), flame);
            continue;
        }
        rows += row(link(fluids[other].name, fluids[other].label),
                    PageText::tr("%1 at a mixture ratio of %2")
                            .arg(flame, QLocale().toString(ratio, 'g', 2)) +
                        "<br>" +
                        dim(reaction->hypergolic ? PageText::tr("Lights on contact")
                                                 : PageText::tr("Needs an igniter")));
    }
    return rows.isEmpty() ? rows
                          : heading(PageText::tr("Hottest flame, at %1")
                                        .arg(formatValue(chamberPressure, Quantity::Pressure))) +
                                table(rows);
}

} // namespace

QString styleSheet()
{
    return QString("p { margin: 0 0 8px 0; line-height: 115%; } td { padding: 2px 0; }"
                   "h4 { color: %1; font-size: 11px; margin: 16px 0 6px 0; }"
                   "a { color: %2; text-decoration: none; } .dim { color: %1; }"
                   ".value { color: %3; } .key { background: %4; font-weight: 600; }")
        .arg(theme::dimText.name(), theme::accent.name(), theme::info.name(), theme::line.name());
}

QString heading(const QString &text)
{
    return "<h4>" + text.toUpper().toHtmlEscaped() + "</h4>";
}

QString link(const QString &page, const QString &text)
{
    // Else a mod's prefix would be taken for a scheme.
    return QString("<a href='%1'>%2</a>")
        .arg(QString::fromLatin1(QUrl::toPercentEncoding(page)), text.toHtmlEscaped());
}

QString key(const QString &text)
{
    return "<span class='key'>&nbsp;" + text.toHtmlEscaped() + "&nbsp;</span>";
}

QString ofPart(const PartType &type, const QString &failure, const Catalogue &catalogue)
{
    QString html = paragraph(type.help);
    if (type.operated >= 0)
        html += paragraph(PageText::tr("A double click works its setting “%1”.")
                              .arg(type.tunables[type.operated].label));
    html += heading(PageText::tr("How it fails")) + failuresOf(type, failure);

    QStringList ports;
    for (const PortSpec &port : type.ports)
        ports << port.label;
    html += heading(PageText::tr("Ports")) +
            paragraph(ports.isEmpty() ? PageText::tr("It takes no pipes.") : ports.join(" · "));
    html += heading(PageText::tr("Settings"));
    for (const TunableSpec &spec : type.tunables)
        html += ofTunable(spec, catalogue);
    return html;
}

QString ofFluid(FluidId fluid, const QString &about, const FluidTable &fluids)
{
    const Substance &substance = fluids[fluid];
    const double stored = substance.storageTemperature;
    QString rows = figure(PageText::tr("Stored at"), stored, Quantity::Temperature);
    if (stored < substance.criticalTemperature)
        rows += figure(PageText::tr("Vapour pressure as stored"), substance.vapourPressure(stored),
                       Quantity::Pressure);
    rows +=
        figure(PageText::tr("Boils in open air at"), substance.normalBoilingPoint,
               Quantity::Temperature) +
        figure(PageText::tr("A cubic metre of liquid"), substance.liquidDensity, Quantity::Mass) +
        figure(PageText::tr("Critical temperature"), substance.criticalTemperature,
               Quantity::Temperature) +
        figure(PageText::tr("Critical pressure"), substance.criticalPressure, Quantity::Pressure);
    return paragraph(about) + heading(PageText::tr("Figures")) + table(rows) +
           reactionsOf(fluid, fluids);
}

QString ofPipes(const Catalogue &catalogue)
{
    QString html = heading(PageText::tr("Kinds"));
    for (const PipeKind &kind : catalogue.pipeKinds)
        html +=
            "<p><b>" + kind.label.toHtmlEscaped() + "</b><br>" + kind.help.toHtmlEscaped() + "</p>";
    return html;
}

} // namespace hardstart::pagetext
