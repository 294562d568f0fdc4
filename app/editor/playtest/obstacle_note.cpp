#include "app/editor/playtest/obstacle_note.h"

#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

namespace craftwright::editor {

ObstacleNote::ObstacleNote(Bench& bench) : m_reason(paragraph({}, "warning")), m_mend(button({}, {}, "link"))
{
    m_reason->setAccessibleName("Reason");
    m_mend->setObjectName("remedy");
    m_mend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(column({m_reason, m_mend}, 2));
    connect(m_mend, &QPushButton::clicked, this, [this, &bench] {
        const Remedy remedy = *m_remedy;
        if (remedy.station)
            bench.setStation(remedy.station);
        bench.perform(remedy.actions);
    });
}

void ObstacleNote::explain(const rules::Verdict& verdict, std::optional<Remedy> remedy)
{
    m_reason->setText(toQt(verdict.text));
    m_reason->setVisible(!verdict);
    m_remedy = std::move(remedy);
    m_mend->setVisible(m_remedy.has_value());
    if (m_remedy) {
        m_mend->setText(withoutMnemonic(m_remedy->label));
        m_mend->setAccessibleName(m_remedy->label);
    }
}

} // namespace craftwright::editor
