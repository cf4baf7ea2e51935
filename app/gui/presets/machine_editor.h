#pragma once

#include "app/gui/widgets/form_dialog.h"
#include "core/catalogue/catalogue.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tokenline {

class CardRow;
class Picker;

/// Cards, CPU and RAM, link and system, as people know them. It can be confirmed only while they make a machine.
class MachineEditor : public FormDialog {
public:
    MachineEditor(QWidget* parent, const Catalogue& catalogue, const Machine& start, const QString& introduction);

    Result<Machine> machine() const;
    QString name() const;
    bool isMine() const;
    void setMine(bool isMine);

private:
    void addCard(const Cards& cards);
    void addHost(const Machine& start);
    void choosePlatform(const std::string& id);
    Result<Host> host() const;
    void refresh();

    const Catalogue& m_catalogue;
    QVBoxLayout* m_cardColumn;
    QList<CardRow*> m_cards;
    QPushButton* m_addCard;
    QWidget* m_computer;
    Host m_startingHost;
    std::string m_platformId;
    Picker* m_platform = nullptr;
    QLineEdit* m_cores = nullptr;
    QLineEdit* m_ramSize = nullptr;
    QComboBox* m_ramGrade = nullptr;
    QComboBox* m_channels = nullptr;
    QComboBox* m_link = nullptr;
    QComboBox* m_system;
    QLineEdit* m_name;
    QCheckBox* m_isMine;
    Caption* m_summary;
    QString m_suggestedName;
};

} // namespace tokenline
