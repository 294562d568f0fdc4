#include "app/editor/balance/costs_panel.h"

#include "app/charts/wording.h"
#include "app/editor/balance/typed_names.h"
#include "app/editor/findings/sheet_view.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"
#include "app/report/economy_sheets.h"
#include "engine/balance/costs/cost_tree.h"
#include "engine/balance/phrases.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

constexpr int kindRole = Qt::UserRole;
constexpr int idRole = Qt::UserRole + 1;

} // namespace

CostsPanel::CostsPanel(Document& document)
    : m_document(document),
      m_limitsBooks(new QCheckBox("Known so far")),
      m_books(new PickerEdit),
      m_refusal(new Banner(Tone::Failure)),
      m_costs(new SheetView("Costs")),
      m_caveat(new Banner(Tone::Caution)),
      m_title(paragraph({}, "heading")),
      m_extras(paragraph({}, "muted")),
      m_tree(flatList({"Made from", "Amount", ""}, "Cost tree"))
{
    QLineEdit* search = searchBox("Search costs");
    search->setFixedWidth(220);
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(14);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setMinimumSectionSize(76);
    m_caveat->addButton("Work them all out", [this] {
        m_precision = balance::Precision::Exact;
        if (std::exchange(m_asked, {}).second)
            refresh();
        else if (m_shown == m_document.economy().appraisal() && m_document.economy().isCurrent())
            m_document.economy().appraise(m_shown->names.project(), balance::Precision::Exact);
    });
    m_limitsBooks->setAccessibleName(m_limitsBooks->text());
    m_limitsBooks->setToolTip("Prices items with just these books and the default ones.");
    m_books->suggestFor(document, {&listOfNames<TextRole::Book>()});
    m_books->setAccessibleName("Known books");
    m_books->setPlaceholderText("Only the default books");
    m_books->hide();
    auto* hint = new ElidedLabel("hint");
    hint->setText("For one unit, by the way that takes the least in raw materials. Each counts its value, or 1.");
    QHBoxLayout* tools = row({search, m_limitsBooks, m_books, hint}, 12, {16, 10, 12, 10});
    tools->setStretchFactor(m_books, 1);
    tools->setStretchFactor(hint, 1);
    setLayout(
        column({sideBySide({framed(column({m_caveat, m_refusal, tools, m_costs}, 0), "surface"),
                            framed(column({column({m_title, m_extras}, 4, {14, 14, 14, 10}), m_tree}, 0), "surface")},
                           {860, 500}, "costs")}));

    connect(search, &QLineEdit::textChanged, m_costs, &SheetView::narrow);
    connect(m_costs, &SheetView::currentRowChanged, this, &CostsPanel::showTree);
    connect(m_costs, &SheetView::revealRequested, this, &CostsPanel::revealRequested);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* line) {
        Q_EMIT revealRequested({static_cast<RecordKind>(line->data(0, kindRole).toInt()),
                                RecordId(line->data(0, idRole).toString().toStdString())},
                               {});
    });
    connect(m_limitsBooks, &QCheckBox::toggled, this, [this, hint](bool isLimited) {
        m_books->setVisible(isLimited);
        hint->setHidden(isLimited);
        refresh();
    });
    connect(m_books, &PickerEdit::picked, this, &CostsPanel::refresh);
    connect(m_books, &QLineEdit::editingFinished, this, &CostsPanel::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_books->clear();
        m_limitsBooks->setChecked(false);
    });
    connect(&document.economy(), &LiveEconomy::updated, this, &CostsPanel::refresh);
}

void CostsPanel::showEvent(QShowEvent*)
{
    refresh();
}

void CostsPanel::refresh()
{
    if (!isVisible())
        return;
    const AppraisalPtr& live = m_document.economy().appraisal();
    m_limitsBooks->setVisible(!m_document.project().all<Book>().empty() || m_limitsBooks->isChecked());
    std::optional<std::vector<BookId>> known;
    m_refusal->setText({});
    if (m_limitsBooks->isChecked() && live) {
        auto typed = namesTyped<TextRole::Book>(Vocabulary(live->names.project()), *m_books);
        if (!typed) {
            m_refusal->setText(sentenceOf(typed.error()));
            m_asked = {};
            m_task.cancel();
            return present(nullptr);
        }
        known = std::move(*typed);
    }
    if (std::exchange(m_asked, {live, known}) == std::pair(live, known))
        return;
    const balance::Precision precision = std::exchange(m_precision, balance::Precision::Quick);
    m_task.cancel();
    present(known ? nullptr : live);
    if (!known)
        return;
    m_task.start(
        [project = live->names.project(), known, precision](const std::stop_token& stop) {
            auto made = std::make_shared<Appraisal>(project, known);
            made->costs = costsOf(made->economy, {}, precision, {stop});
            return made;
        },
        [this](AppraisalPtr made) { present(std::move(made)); });
}

void CostsPanel::present(AppraisalPtr appraisal)
{
    m_shown = std::move(appraisal);
    report::Sheet costs =
        m_shown ? report::costSheet(m_shown->economy, m_shown->costs, m_shown->names) : report::Sheet();
    costs.addPictures(m_document.index(), m_document.pictureFolder());
    m_costs->setSheet(costs);
    m_caveat->setText(m_shown ? toQt(m_shown->costs.caveat()) : "");
    if (m_shown && !m_costs->currentRecord() && !m_shown->costs.known.empty()) {
        const rules::ItemIndex dearest = std::ranges::max_element(m_shown->costs.known, {}, &balance::Cost::cost)->item;
        m_costs->select({RecordKind::Item, RecordId(m_shown->economy.idOf(dearest))});
    }
    showTree();
}

void CostsPanel::showTree()
{
    constexpr int depthShown = 3;
    const std::optional<RecordRef> item = m_costs->currentRecord();
    const balance::Cost* cost = m_shown && item ? m_shown->costOf(item->id) : nullptr;
    m_tree->clear();
    m_title->setText(cost ? "One " + m_document.nameOf(*item) + " costs " + toQt(charts::roundedText(cost->cost))
                          : "Select an item that has a cost, to see what it is made from.");
    m_extras->clear();
    if (!cost)
        return;
    const balance::Economy& economy = m_shown->economy;
    QStringList extras;
    if (!cost->tools.empty())
        extras.append("Tools: " + toQt(balance::namesText(economy, cost->tools)) + '.');
    if (!cost->byProducts.empty())
        extras.append("By-products: " + toQt(amountsText(economy, cost->byProducts)) + '.');
    m_extras->setText(extras.join(' '));

    std::vector<QTreeWidgetItem*> parents{m_tree->invisibleRootItem()};
    for (const balance::CostNode& node : treeOf(*cost)) {
        const RecordKind kind = node.isRecipe() ? economy.recordOf(node.action).kind : RecordKind::Item;
        parents.resize(node.depth + 1);
        auto* line = new QTreeWidgetItem(
            parents.back(),
            {toQt(node.isRecipe() ? economy.nameOf(node.action) : economy.nameOf(node.item)),
             toQt(charts::roundedText(node.amount)) + (node.isRecipe() ? "×" : ""), toQt(remarkOn(economy, node))});
        line->setIcon(0, icon(kind));
        line->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        line->setForeground(2, theme().muted);
        line->setData(0, kindRole, static_cast<int>(kind));
        line->setData(0, idRole, toQt(node.isRecipe() ? economy.idOf(node.action) : economy.idOf(node.item)));
        parents.push_back(line);
    }
    m_tree->expandToDepth(depthShown);
}

} // namespace craftwright::editor
