#include "core/flight/rigid_body.h"
#include "tests/support/registry.h"

#include <numbers>

using namespace hardstart;

namespace {

constexpr double dt = 1.0 / 60;

/// A 100 kg hull of inertia 200 kg·m², and fuel in a tank at each end.
MassSum shipMass(double noseFuel, double tailFuel)
{
    MassSum sum;
    sum.add(100, {}, 2);
    sum.add(noseFuel, {0, 3});
    sum.add(tailFuel, {0, -3});
    return sum;
}

RigidBody bodyOf(const MassSum &mass, double spin = 0)
{
    RigidBody body{.spin = spin};
    body.rebuild(mass);
    body.velocity = {};
    return body;
}

} // namespace

class RigidBodyTest : public QObject
{
    Q_OBJECT

private slots:
    void inertiaIsAboutTheCentreOfMass()
    {
        MassSum dumbbell;
        dumbbell.add(1, {5, 0});
        dumbbell.add(3, {9, 0});
        QCOMPARE(dumbbell.centre().x, 8.0);
        QCOMPARE(dumbbell.inertia(), 1 * 9.0 + 3 * 1.0);
    }

    void aSteadyPushFollowsTheHeading()
    {
        RigidBody body = bodyOf(shipMass(0, 0));
        body.heading = std::numbers::pi / 2;
        Loads loads;
        loads.push({0, 200}, {0, -4});
        for (int tick = 0; tick < 180; ++tick)
            body.advance(dt, loads, body.mass);
        VERIFY_CLOSE(body.velocity.x, -2 * 3, 1e-12);
        VERIFY_CLOSE(body.position.x, -0.5 * 2 * 3 * 3, 1e-12);
        QCOMPARE(body.spin, 0.0);
    }

    void torqueIsTakenAboutTheCentreOfMass()
    {
        const MassSum mass = shipMass(50, 0); // centred on y = 1
        RigidBody body = bodyOf(mass);
        Loads loads;
        loads.push({10, 0}, {0, -1});
        for (int tick = 0; tick < 60; ++tick)
            body.advance(dt, loads, mass);
        VERIFY_CLOSE(body.spin, 10 * 2 / mass.inertia(), 1e-12);
        VERIFY_CLOSE(body.heading, body.spin / 2, 1e-12);
    }

    void aBurnObeysTheRocketEquation()
    {
        constexpr double exhaustSpeed = 3000;
        constexpr int ticks = 600;
        constexpr double perTick = 300.0 / ticks;
        RigidBody body = bodyOf(shipMass(300, 0));
        Loads loads;
        loads.push({0, exhaustSpeed * perTick / dt}, {0, -4});
        loads.departed.add(perTick, {0, -4});
        for (int tick = 1; tick <= ticks; ++tick)
            body.advance(dt, loads, shipMass(300 - perTick * tick, 0));
        VERIFY_CLOSE(body.velocity.y, exhaustSpeed * std::log(4), 1e-5);
    }

    void pumpingFuelAboutChangesNeitherPathNorAngularMomentum()
    {
        RigidBody body = bodyOf(shipMass(80, 0), 0.5);
        body.velocity = {3, 4};
        const RigidBody before = body;
        for (int tick = 1; tick <= 600; ++tick)
            body.advance(dt, {}, shipMass(80 - tick / 15.0, tick / 15.0));
        QCOMPARE(body.angularMomentum, before.angularMomentum);
        VERIFY_WITHIN((body.position - before.position - Vec2{30, 40}).length(), 0, 1e-9);
        VERIFY_CLOSE(body.spin, 0.5 * before.mass.inertia() / (200 + 80 * 9), 1e-12);
    }

    void massThatLeavesOrJoinsDoesNotDisturbTheHull()
    {
        for (const double leaving : {20.0, -20.0}) {
            RigidBody body = bodyOf(shipMass(50, 50), 2);
            Loads loads;
            loads.departed.add(leaving, {0, 3});
            body.advance(0, loads, shipMass(50 - leaving, 50));
            VERIFY_CLOSE(body.spin, 2, 1e-12);
            VERIFY_WITHIN(body.toSpace({}).length(), 0, 1e-12);
            // What left was moving at ω × r = (-6, 0), and the total momentum was zero.
            VERIFY_CLOSE(body.mass.mass * body.velocity.x, leaving * 6, 1e-12);
        }
    }

    void aFloodThroughAFarNozzleDampsTheSpinAndNeverReversesIt()
    {
        RigidBody body = bodyOf(shipMass(0, 0), 1);
        Loads loads;
        loads.departed.add(-50, {});
        loads.departed.add(25, {0, 40});
        loads.departed.add(25, {0, -40});
        body.advance(dt, loads, body.mass);
        QVERIFY(body.spin > 0 && body.spin < 0.01);
    }

    void aWheelSpunUpTurnsTheHullTheOtherWay()
    {
        RigidBody body = bodyOf(shipMass(0, 0));
        body.advance(dt, {}, body.mass, 50);
        QCOMPARE(body.spin, -50.0 / 200);
    }

    void buildingOnLeavesTheHullWhereItWas()
    {
        RigidBody body = bodyOf(shipMass(0, 0), 2);
        body.heading = 1;
        const Vec2 nose = body.toSpace({0, 3});
        body.rebuild(shipMass(50, 0));
        VERIFY_WITHIN((body.toSpace({0, 3}) - nose).length(), 0, 1e-12);
        body.advance(dt, {}, body.mass);
        VERIFY_CLOSE(body.spin, 2, 1e-12);
    }

    void aBodyWithNoMassStaysPut()
    {
        RigidBody body;
        body.advance(dt, {}, {});
        QVERIFY(body.position == Vec2{} && body.velocity == Vec2{} && body.spin == 0);
    }
};

HARDSTART_TEST(RigidBodyTest)
#include "rigid_body_test.moc"
