#include "app/editor/frame/problems_panel.h"

#include "app/editor/balance/loops_panel.h"
#include "app/editor/document/record_edits.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QHeaderView>
#include <QStackedWidget>
#include <QTreeView>

namespace craftwright::editor {

class ProblemsPanel::Model : public QAbstractTableModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {}

    const Diagnostic& at(const QModelIndex& index) const
    {
        return m_problems.at(static_cast<std::size_t>(index.row()));
    }

    /// Leaves the selection alone if nothing changed.
    void refresh()
    {
        Diagnostics problems = m_document.allProblems();
        if (m_problems == problems)
            return;
        beginResetModel();
        m_problems = std::move(problems);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }
    int columnCount(const QModelIndex& = {}) const override { return headings.size(); }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        return role == Qt::DisplayRole ? headings.at(static_cast<std::size_t>(section)) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Diagnostic& problem = at(index);
        if (role == Qt::DecorationRole && index.column() < 2)
            return index.column() == 0 ? icon(problem.severity) : icon(problem.record.kind);
        if (role == Qt::ToolTipRole)
            return plainTip(toQt(problem.message) + " [" + toQt(problem.code) + ']');
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return toQt(problem.message).simplified();
        return index.column() == 1
                   ? m_document.nameOf(problem.record)
                   : toQt(placeText(m_document.project().schema.type(problem.record.kind), problem.field));
    }

private:
    static constexpr std::array headings{"Problem", "Record", "Field"};

    const Document& m_document;
    Diagnostics m_problems;
};

QString problemsSummary(const Diagnostics& problems)
{
    QStringList parts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        if (const std::size_t count = countOf(problems, severity); count > 0)
            parts.append(counted(count, severityName(severity)));
    }
    return parts.isEmpty() ? "No problems" : parts.join(", ");
}

ProblemsPanel::ProblemsPanel(Document& document)
    : m_document(document),
      m_model(new Model(document, this)),
      m_list(new QTreeView),
      m_summary(label({}, "muted")),
      m_fixes(row({})),
      m_panes(new QStackedWidget)
{
    setProperty("role", "surface");
    m_list->setAccessibleName("Problems");
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(220);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QLabel* none =
        label("All is well. Every edit is checked as you make it, and what is wrong shows up here.", "muted");
    none->setAlignment(Qt::AlignCenter);
    m_panes->addWidget(none);
    m_panes->addWidget(m_list);
    m_panes->setContentsMargins(8, 0, 0, 0);
    QToolButton* close = toolButton("close", "Hide problems", "small");
    QFrame* bar =
        framed(row({label("Problems", "heading"), m_summary, Stretch(), m_fixes, close}, 10, {16, 0, 10, 0}), "bar");
    bar->setFixedHeight(34);
    setLayout(column({bar, m_panes}, 0));

    const auto reveal = [this](const QModelIndex& index) {
        const Diagnostic problem = m_model->at(index);
        Q_EMIT revealRequested(problem.record, problem.field);
    };
    connect(m_list, &QTreeView::clicked, this, reveal);
    connect(m_list, &QTreeView::activated, this, reveal);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPanel::offerFixes);
    connect(close, &QToolButton::clicked, this, &ProblemsPanel::closeRequested);
    connect(&document, &Document::problemsChanged, this, &ProblemsPanel::refresh);
    setFocusProxy(m_list);
    refresh();
}

void ProblemsPanel::refresh()
{
    m_model->refresh();
    m_summary->setText(m_model->rowCount() > 0 ? problemsSummary(m_document.allProblems()) : "");
    m_panes->setCurrentIndex(m_model->rowCount() > 0 ? 1 : 0);
    offerFixes();
}

void ProblemsPanel::offerFixes()
{
    while (m_fixes->count() > 0)
        discard(m_fixes->itemAt(0)->widget());
    const auto offer = [this](const QuickFix& fix) {
        QPushButton* remedy = button(fix.label, {}, "link");
        connect(remedy, &QPushButton::clicked, this,
                [this, fix] { tellIfFailed(this, m_document.apply(fix.label, fix.edits)); });
        m_fixes->addWidget(remedy);
    };
    if (const std::optional<QuickFix> all = createMissingItems(m_document))
        offer(*all);
    if (!m_list->currentIndex().isValid())
        return;
    const Diagnostic& problem = m_model->at(m_list->currentIndex());
    const AppraisalPtr appraisal = m_document.economy().appraisal();
    if (const balance::Loop* loop = appraisal ? appraisal->findings.loopOf(problem) : nullptr) {
        QPushButton* prove = button("Prove it", {}, "link");
        prove->setToolTip("Adds a scenario in which a player runs this loop, and opens it in Playtest.");
        connect(prove, &QPushButton::clicked, this, [this, appraisal, loop] {
            if (const Result<RecordRef> proof = addProof(m_document, *appraisal, *loop))
                Q_EMIT playtestRequested(*proof);
            else
                tell(this, "The loop cannot be played", sentenceOf(proof.error()));
        });
        m_fixes->addWidget(prove);
    }
    std::vector<QuickFix> fixes = quickFixesFor(m_document, problem);
    if (auto all = acceptAllLike(m_document, problem))
        fixes.push_back(std::move(*all));
    std::ranges::for_each(fixes, offer);
}

} // namespace craftwright::editor
