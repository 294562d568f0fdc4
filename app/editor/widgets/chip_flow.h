#pragma once

#include <QWidget>

namespace craftwright::editor {

struct Chip {
    QString text;
    /// It leads to a record.
    bool isLink = false;
    bool isFaulty = false;
};

/// Short texts as pills that wrap like words. The arrow keys move among them; Enter follows one and Delete removes it.
class ChipFlow : public QWidget {
    Q_OBJECT

public:
    enum class Removal { Offered, None };

    explicit ChipFlow(Removal removal);

    void setChips(std::vector<Chip> chips);
    void setCurrent(std::size_t index);
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void activated(std::size_t index);
    void removalRequested(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<QRect> arranged(int width) const;
    std::optional<std::size_t> chipAt(QPoint position) const;
    int crossWidth() const { return m_removal == Removal::Offered ? 16 : 0; }

    Removal m_removal;
    std::vector<Chip> m_chips;
    std::vector<int> m_textWidths;
    std::size_t m_current = 0;
};

} // namespace craftwright::editor
