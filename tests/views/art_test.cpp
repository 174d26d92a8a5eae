#include "core/parts/catalogue.h"
#include "core/scripting/catalogue_loader.h"
#include "tests/support/modding.h"
#include "tests/support/registry.h"
#include "views/art/part_art.h"
#include "views/canvas/scene.h"

#include <QSvgRenderer>

using namespace hardstart;

class ArtTest : public QObject
{
    Q_OBJECT

    using Named = QHash<QString, double>;

    static PartArt::Values valuesOf(const Named &named)
    {
        return [=](const QString &name) {
            return named.contains(name) ? std::optional(named[name]) : std::nullopt;
        };
    }

    static const PartArt &artOf(const QString &name)
    {
        PartType type;
        type.name = name;
        return PartArt::of(type);
    }

    /// Where a sprite of a part is painted, in metres with y up.
    static QRectF painted(const QString &type, const QString &sprite, const Named &named)
    {
        const auto layer = std::ranges::find(artOf(type).layers, sprite, &PartArt::Layer::sprite);
        if (layer == artOf(type).layers.end())
            return {};
        Atlas atlas;
        return (layer->placing(valuesOf(named)) * artToScene({}))
            .mapRect(atlas.insert(sprite, PartArt::drawing(sprite), 1).bounds);
    }

private slots:
    void aModsOwnDrawingsAreFound()
    {
        const PartArt &art = PartArt::of(testing::withExampleMod()->partType("example:turbopump"));
        QCOMPARE(art.layers.size(), 3U);
        for (const PartArt::Layer &layer : art.layers)
            QVERIFY2(PartArt::drawing(layer.sprite).isValid(), qPrintable(layer.sprite));
    }

    void everyPartHasADrawingDrivenByItsOwnValues()
    {
        const std::shared_ptr<const Catalogue> catalogue = loadCatalogue();
        QStringList faults;
        for (const PartType &type : catalogue->partTypes) {
            const PartArt &art = PartArt::of(type);
            if (art.layers.empty())
                faults << type.name + " has no drawing";
            if (art.plume.has_value() != (type.readingIndex(u"thrust_n") >= 0))
                faults << type.name + " has a plume or thrust, but not both";
            for (const PartArt::Layer &layer : art.layers) {
                if (!PartArt::drawing(layer.sprite).isValid())
                    faults << layer.sprite + " is missing";
                std::vector<PartArt::Drive> drives = layer.joints;
                if (std::ranges::count(drives, PartArt::Effect::None, &PartArt::Drive::effect) > 0)
                    faults << layer.sprite + " is on an unknown joint";
                drives.push_back(static_cast<const PartArt::Drive &>(layer));
                for (const PartArt::Drive &drive : drives) {
                    if (!drive.by.isEmpty() && type.readingIndex(drive.by) < 0 &&
                        type.tunableIndex(drive.by) < 0)
                        faults << type.name + " has no " + drive.by;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void plumesLeaveOppositeToTheSwungThrust()
    {
        for (const char *type :
             {"nozzle", "resistojet", "ion-thruster", "propeller", "rotor", "jet"}) {
            const PartArt::Plume plume = artOf(type).plume.value_or(PartArt::Plume{});
            const QTransform toScene =
                plume.placing(valuesOf({{"swing_rad", 0.3}, {"diameter_m", 2}})) * artToScene({});
            const QLineF axis = toScene.map(QLineF(0, 0, 0, 1)).unitVector();
            QVERIFY2((Vec2{axis.dx(), axis.dy()} + Vec2{0, 1}.rotated(0.3)).length() < 1e-9, type);
            QCOMPARE(plume.wash, QStringList({"propeller", "rotor"}).contains(type));
        }
    }

    void drawingsAreAsLargeAsTheirParts()
    {
        const auto near = [](double drawn, double metres) {
            return std::abs(drawn / metres - 1) < 0.02;
        };
        QVERIFY(near(painted("wheel", "wheel-tyre", {{"extended", 1}}).right(), 1.3));
        QVERIFY(near(painted("wheel", "wheel-tyre", {{"squash_m", 0.2}}).right(), 1.1));
        QVERIFY(near(painted("leg", "leg-foot", {{"extended", 1}}).top(), -1.3));
        QVERIFY(near(painted("leg", "leg-foot", {{"extended", 1}}).center().x(), 0.6));
        QVERIFY(painted("leg", "leg-strut", {{"extended", 0}}).top() > -hexHeight);
        QVERIFY(near(painted("rotor", "rotor-blades", {{"diameter_m", 11}}).width(), 11));
        QVERIFY(near(painted("heat-shield", "heat-shield-dish", {{"diameter_m", 5}}).width(), 5));
        QVERIFY(near(
            painted("parachute", "parachute-canopy", {{"diameter_m", 20}, {"spread", 0.5}}).width(),
            10));
    }
};

HARDSTART_TEST(ArtTest)
#include "art_test.moc"
