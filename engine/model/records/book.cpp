#include "engine/model/records/book.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

const FieldTable& Book::table()
{
    static const FieldTable fields = recordFieldTable(
        kind,
        {
            field<&Book::recipes>("recipes", "Recipes", "What a crafter who has the book knows."),
            field<&Book::unlockWhen>("unlock_when", "Unlock when", "A crafter learns the book once all of these pass."),
        });
    return fields;
}

} // namespace craftwright
