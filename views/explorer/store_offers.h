#pragma once

#include "editor/explorer/expedition.h"
#include "views/explorer/offer_list.h"

/// What a store or a trader alongside offers.
namespace hardstart {

Offers offersToBuy(Expedition &expedition, const explorer::Contact &dealer);
Offers offersToSell(Expedition &expedition, const explorer::Contact &dealer);
/// Refuelling, repairs and buying liquid, which only a store does.
Offers servicesOf(Expedition &expedition, const explorer::Contact &store);

} // namespace hardstart
