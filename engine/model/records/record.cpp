#include "engine/model/records/record.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

FieldTable recordFieldTable(RecordKind kind, std::vector<Field> own, std::string_view discriminator)
{
    own.insert(
        own.begin(),
        {
            field<&Record::id>("id", "Id", "Unique within its kind, without case. Saves and other records refer to it.")
                .required(),
            field<&Record::name>("name", "Name", "What players see.").playerText().runtime("DisplayName"),
        });
    own.insert(
        own.end(),
        {
            field<&Record::description>("description", "Description", "A longer text for players.")
                .prose()
                .playerText()
                .in("Details"),
            field<&Record::picture>("picture", "Picture",
                                    "An image file that stands for it in the editor and the report.")
                .inherited()
                .editorOnly()
                .later()
                .in("Details"),
            field<&Record::icon>("icon", "Icon in Unreal", "The asset path of its icon in the game.")
                .inherited()
                .in("Details"),
            field<&Record::notes>("notes", "Notes", "For the team; never exported.").prose().editorOnly().in("Details"),
            field<&Record::draft>("draft", "Draft", "Left out of packages and runs; its faults are only warnings.")
                .editorOnly()
                .in("Details"),
            field<&Record::formerIds>("former_ids", "Former ids", "Ids it had before, so that old saves still load.")
                .in("Pipeline"),
            field<&Record::assetName>("asset_name", "Asset name",
                                      "Its name in Unreal, if that is not made from the id.")
                .in("Pipeline"),
            field<&Record::assetPath>("asset_path", "Asset path", "Where its asset already lives in Unreal.")
                .in("Pipeline"),
            field<&Record::allow>("allow", "Accepted warnings", "Warning codes that are accepted here.")
                .editorOnly()
                .in("Pipeline"),
            field<&Record::formulas>("formulas", "Formulas",
                                     "Expressions over the parameters, by the path of a number within the record.")
                .editorOnly()
                .in("Pipeline"),
            field<&Record::extra>("extra", "Extra fields", "The studio's own fields, kept and exported.")
                .in("Pipeline"),
        });
    return {kindName(kind), std::move(own), discriminator};
}

} // namespace craftwright
