#include "app/editor/findings/appraisal_banner.h"

#include "app/editor/document/document.h"
#include "app/editor/widgets/notices.h"

#include <QPushButton>

namespace craftwright::editor {

QWidget* appraisalBanner(Document& document)
{
    auto* banner = new Banner(Tone::Info);
    QPushButton* cancel = banner->addButton("Cancel", [&document] { document.economy().cancel(); });
    const auto show = [&document, banner, cancel](std::optional<int> percent) {
        const bool hasErrors = countOf(document.checks().problems(), Severity::Error) > 0;
        banner->setText(percent     ? QString("Working out the economy… %1%").arg(*percent)
                        : hasErrors ? "The economy is worked out once the project's errors are mended."
                                    : "");
        cancel->setVisible(percent.has_value());
    };
    QObject::connect(&document.economy(), &LiveEconomy::progressChanged, banner, show);
    return banner;
}

} // namespace craftwright::editor
