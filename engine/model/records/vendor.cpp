#include "engine/model/records/vendor.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

const FieldTable& VendorOffer::table()
{
    static const FieldTable fields{
        "offer",
        {
            field<&VendorOffer::item>("item", "Item", "What is traded.").required(),
            field<&VendorOffer::count>("count", "Count", "How many make one lot."),
            field<&VendorOffer::buy>("buy", "Buy for", "What a player pays for a lot; not on sale if left out.")
                .atLeast(0)
                .atMost(maxAmount),
            field<&VendorOffer::sell>("sell", "Sell for", "What a player gets for a lot.").atLeast(0).atMost(maxAmount),
            field<&VendorOffer::stock>("stock", "Stock", "Lots on sale; unlimited if left out."),
        }};
    return fields;
}

const FieldTable& Vendor::table()
{
    static const FieldTable fields = recordFieldTable(
        kind,
        {
            field<&Vendor::currency>("currency", "Currency", "The item in which it is paid and pays.")
                .required()
                .in("Trade"),
            field<&Vendor::offers>("offers", "Offers", "What it sells and buys.").in("Trade"),
            field<&Vendor::restock>("restock", "Restock",
                                    "Stocks are full again at each multiple of this; never if left out.")
                .atLeast(1e-6)
                .in("Trade"),
            field<&Vendor::paysShare>("pays_share", "Pays share",
                                      "It also takes any other item, at this share of its value, rounded down.")
                .atLeast(0)
                .in("Trade"),
            field<&Vendor::area>("area", "Area", "The tag of the areas where it trades; everywhere if left out.")
                .in("In the world"),
            field<&Vendor::conditions>("conditions", "Conditions", "All must pass for a trade.").in("In the world"),
        });
    return fields;
}

} // namespace craftwright
