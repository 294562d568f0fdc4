#include "app/editor/frame/go_to_box.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QAction>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

struct Destination {
    QString name;
    QString detail;
    /// Case folded: the name, then whatever else finds it.
    QString searched;
    Reference place;
    QAction* command = nullptr;
};

void addCommands(std::vector<Destination>& all, const QList<QAction*>& actions, const QString& menu)
{
    for (QAction* action : actions) {
        const QString name = action->iconText();
        if (!action->isEnabled() || action->isSeparator())
            continue;
        QMenu* inner = action->menu();
        if (!inner) {
            all.push_back({menu + name,
                           action->shortcut().toString(QKeySequence::NativeText),
                           (menu + name).toCaseFolded(),
                           {},
                           action});
        } else if (qobject_cast<QMenuBar*>(inner->parent())) {
            addCommands(all, inner->actions(), {});
        } else {
            // Some fill themselves for the present selection.
            Q_EMIT inner->aboutToShow();
            addCommands(all, inner->actions(), name + ": ");
        }
    }
}

std::vector<Destination> destinationsOf(const Document& document, const QList<QAction*>& commands)
{
    std::vector<Destination> all;
    addCommands(all, commands, {});
    for (const auto& [name, value] : document.project().head.settings.parameters)
        all.push_back(
            {toQt(name), "Parameter", toQt(name).toCaseFolded(), {{}, FieldPath("settings") / "parameters" / name}});
    for (const RecordKind kind : listedKinds) {
        const QString detail = capitalised(kindName(kind));
        for (std::size_t index = 0; index < document.project().records(kind).size(); ++index) {
            const RecordRef record = document.index().refAt(kind, index);
            const QString name = document.nameOf(record).simplified();
            all.push_back(
                {name, detail, (name + '\n' + toQt(record.id.text()) + ' ' + detail).toCaseFolded(), {record}});
        }
    }
    return all;
}

class GoToBox : public QDialog {
public:
    GoToBox(QWidget* parent, std::vector<Destination> all)
        : QDialog(parent),
          m_all(std::move(all)),
          m_line(searchBox("Go to a record, page or command")),
          m_list(flatList({{}, {}}, "Matches"))
    {
        setWindowTitle("Go to anything");
        setAccessibleName(windowTitle());
        m_list->setHeaderHidden(true);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->setColumnWidth(1, 130);
        setLayout(column({m_line, m_list}, 8, {12, 12, 12, 12}));
        resize(560, 400);
        connect(m_line, &QLineEdit::textChanged, this, [this] { search(); });
        connect(m_line, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        search();
    }

    const Destination* chosen() const
    {
        const int row = m_list->currentIndex().row();
        return row < 0 ? nullptr : m_shown.at(static_cast<std::size_t>(row));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0; step == 0)
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step))
            m_list->setCurrentItem(next);
    }

private:
    void search()
    {
        constexpr std::size_t mostShown = 60;
        const QString typed = m_line->text().simplified().toCaseFolded();
        const QStringList words = typed.split(' ');
        m_shown.clear();
        for (const Destination& each : m_all) {
            if (std::ranges::all_of(words, [&](const QString& word) { return each.searched.contains(word); }))
                m_shown.push_back(&each);
        }
        const auto end = m_shown.begin() + static_cast<std::ptrdiff_t>(std::min(mostShown, m_shown.size()));
        std::ranges::partial_sort(m_shown, end, {}, [&](const Destination* each) {
            return std::tuple(!each->searched.startsWith(typed), typed.isEmpty() ? 0 : each->name.size(), each);
        });
        m_shown.erase(end, m_shown.end());
        m_list->clear();
        for (const Destination* each : m_shown) {
            auto* entry = new QTreeWidgetItem(m_list, {each->name, each->detail});
            entry->setIcon(0, each->command ? icon("right") : icon(each->place.from.kind));
            entry->setForeground(1, theme().muted);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    std::vector<Destination> m_all;
    std::vector<const Destination*> m_shown;
    QLineEdit* m_line;
    QTreeWidget* m_list;
};

} // namespace

std::optional<Reference> goToWithDialog(QWidget* parent, const Document& document, const QList<QAction*>& commands)
{
    GoToBox box(parent, destinationsOf(document, commands));
    const Destination* chosen = box.exec() == QDialog::Accepted ? box.chosen() : nullptr;
    if (chosen && chosen->command)
        chosen->command->trigger();
    return chosen && !chosen->command ? std::optional(chosen->place) : std::nullopt;
}

} // namespace craftwright::editor
