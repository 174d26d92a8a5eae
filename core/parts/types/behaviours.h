#pragma once

#include "core/parts/part_behaviour.h"

#include <QMap>

namespace hardstart {

template <typename Behaviour>
std::shared_ptr<const PartBehaviour> make(const PartType &type)
{
    return std::make_shared<Behaviour>(type);
}

// One for each file in this folder.
Behaviours aerofoilBehaviours();
Behaviours airEngineBehaviours();
Behaviours chamberBehaviours();
Behaviours controllerBehaviours();
Behaviours fittingBehaviours();
Behaviours fuelCellBehaviours();
Behaviours gaugeBehaviours();
Behaviours heatBehaviours();
Behaviours jacketBehaviours();
Behaviours miningBehaviours();
Behaviours payloadBehaviours();
Behaviours powerBehaviours();
Behaviours pumpBehaviours();
Behaviours starterBehaviours();
Behaviours supplyBehaviours();
Behaviours tankBehaviours();
Behaviours thrusterBehaviours();
Behaviours turbineBehaviours();
Behaviours valveBehaviours();

inline Behaviours builtInBehaviours()
{
    Behaviours all;
    for (const Behaviours &some :
         {aerofoilBehaviours(), airEngineBehaviours(), chamberBehaviours(), controllerBehaviours(),
          fittingBehaviours(), fuelCellBehaviours(), gaugeBehaviours(), heatBehaviours(),
          jacketBehaviours(), miningBehaviours(), payloadBehaviours(), powerBehaviours(),
          pumpBehaviours(), starterBehaviours(), supplyBehaviours(), tankBehaviours(),
          thrusterBehaviours(), turbineBehaviours(), valveBehaviours()})
        all.insert(some);
    return all;
}

} // namespace hardstart
