#include "views/spacemap/hose_dialog.h"

#include "core/motion/couplings.h"
#include "views/spacemap/forecast.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace hardstart {
namespace {

/// Those of tanks come first, liquid before gas. Each is named "part.port".
Choices portsOf(const Ship *ship)
{
    Choices ports;
    if (!ship)
        return ports;
    const auto rankOf = [](const PartType &type, const PortSpec &port) {
        const Capabilities::Tank &tank = type.capabilities.tank;
        if (!tank)
            return 2;
        return &port == &type.ports[tank.liquidPort] ? 0 : 1;
    };
    for (const int rank : {0, 1, 2}) {
        for (const PartDesign &part : ship->design().parts) {
            for (const PortSpec &port : part.type->ports) {
                if (rankOf(*part.type, port) == rank)
                    ports.push_back({part.id + '.' + port.name,
                                     HoseDialog::tr("%1: %2").arg(part.id, port.label)});
            }
        }
    }
    return ports;
}

std::optional<Hose::End> endOn(const Ship *ship, const QString &path)
{
    const qsizetype dot = path.lastIndexOf('.');
    const QString part = path.left(dot);
    const QString port = path.mid(dot + 1);
    const int index = ship ? ship->plan->map.partIndex(part) : -1;
    if (index < 0 || ship->design().parts[index].type->portIndex(port) < 0)
        return {};
    return Hose::End{ship->id, part, port};
}

} // namespace

std::vector<const Ship *> HoseDialog::neighbours(const GameState &game)
{
    const Ship &player = game.player();
    std::vector<const Ship *> ships = contactsOf(game);
    std::erase_if(ships, [&](const Ship *ship) {
        return (ship->body.position - player.body.position).length() >
               longestHose + ship->reach() + player.reach();
    });
    return ships;
}

HoseDialog::HoseDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document),
      m_ownPort(new ChoiceBox(portsOf(&document.snapshot().player()))), m_ship(new ChoiceBox),
      m_farPort(new ChoiceBox), m_reach(theme::plainLabel()),
      m_joined(theme::plainLabel({}, theme::dimText)), m_join(new QPushButton(tr("&Join"))),
      m_takeOff(new QPushButton(tr("&Take Hoses Off")))
{
    setWindowTitle(tr("Hoses"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(420);
    m_ownPort->setObjectName("own-port");
    m_farPort->setObjectName("far-port");
    m_join->setObjectName("join-hose");
    m_takeOff->setObjectName("take-hoses-off");
    m_reach->setWordWrap(true);
    m_joined->setWordWrap(true);

    Choices ships;
    for (const Ship *ship : neighbours(document.snapshot().game))
        ships.push_back({QString::number(ship->id), ship->design().name});
    m_ship->setChoices(ships);
    m_ship->choose(QString::number(document.snapshot().player().flight.course.ship));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_takeOff, QDialogButtonBox::ResetRole);
    buttons->addButton(m_join, QDialogButtonBox::ActionRole);
    m_join->setDefault(true);
    auto *form = new QFormLayout(this);
    form->addRow(tr("&From your"), m_ownPort);
    form->addRow(tr("To the &ship"), m_ship);
    form->addRow(tr("&At its"), m_farPort);
    form->addRow(m_reach);
    form->addRow(m_joined);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_join, &QPushButton::clicked, this, [this] {
        if (const std::optional<Hose> chosen = hose())
            m_document.session().post(ConnectHose{*chosen});
    });
    connect(m_takeOff, &QPushButton::clicked, this, [this] {
        m_document.session().post(DisconnectHoses{m_document.snapshot().player().id});
    });
    connect(m_ship, &QComboBox::currentIndexChanged, this, &HoseDialog::listFarPorts);
    for (const ChoiceBox *box : {m_ownPort, m_farPort})
        connect(box, &QComboBox::currentIndexChanged, this, &HoseDialog::refresh);
    connect(&document.session(), &Session::refreshed, this, &HoseDialog::refresh);
    connect(&document, &Document::replaced, this, &QDialog::reject);
    listFarPorts();
}

void HoseDialog::listFarPorts()
{
    const Ship *ship = m_document.snapshot().game.findShip(m_ship->chosen().toInt());
    m_farPort->setChoices(portsOf(m_ship->count() > 0 ? ship : nullptr));
    refresh();
}

std::optional<Hose> HoseDialog::hose() const
{
    const GameState &game = m_document.snapshot().game;
    const auto from = endOn(&game.player(), m_ownPort->chosen());
    const auto to = endOn(game.findShip(m_ship->chosen().toInt()), m_farPort->chosen());
    if (!from || !to)
        return {};
    Hose hose{*from, *to};
    hose.length = std::min(1.25 * spanOf(game, hose) + 3, longestHose);
    return hose;
}

void HoseDialog::refresh()
{
    const GameState &game = m_document.snapshot().game;
    const auto length = [](double metres) { return formatValue(metres, Quantity::Length); };
    const std::optional<Hose> chosen = hose();
    const bool reaches = chosen && spanOf(game, *chosen) <= longestHose;
    m_reach->setText(reaches
                         ? tr("The ports are %1 apart. The hose pulls off at %2.")
                               .arg(length(spanOf(game, *chosen)), length(chosen->length))
                         : tr("Bring a port of another ship within %1.").arg(length(longestHose)));

    QStringList joined;
    bool isJoined = false;
    const int player = game.player().id;
    for (const Hose &each : game.hoses) {
        if (isInBerth(game, each) || (each.from.ship != player && each.to.ship != player))
            continue;
        const auto same = [](const Hose::End &one, const Hose::End &other) {
            return one.ship == other.ship && one.part == other.part && one.port == other.port;
        };
        isJoined |= chosen && same(each.from, chosen->from) && same(each.to, chosen->to);
        joined << tr("Joined: %1 to %2, carrying %3")
                      .arg(each.from.part, each.to.part,
                           formatValue(std::abs(each.flow), Quantity::MassFlow));
    }
    m_joined->setText(joined.isEmpty() ? tr("No hose is joined.") : joined.join('\n'));
    m_join->setEnabled(reaches && !isJoined);
    m_takeOff->setEnabled(!joined.isEmpty());
}

} // namespace hardstart
