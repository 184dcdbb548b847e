// The tech tree: a page for each building, with the ages from top to bottom and a column for each line of upgrades.
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/tooltip.h"

enum {
    TAB_SIDE = 46,
    AGE_WIDTH = 92,
    LINES_PER_AGE = 2,
    LINES = AGE_COUNT * LINES_PER_AGE,
    LINE_PITCH = 58,
    ICON_SIDE = 38,
    CELL_WIDTH = 136,
    MAX_COLUMNS = 32,
    MAX_CELLS = 96
};

typedef struct Plot {
    const TreeNode *node;
    uint32_t column, line;
    int32_t parent; // among the cells, or NO_NODE
} Plot;

typedef struct Chart {
    Plot cells[MAX_CELLS];
    uint32_t count, columns;
    uint32_t next_line[MAX_COLUMNS];
} Chart;

static bool has_room(const Chart *chart, uint32_t column, uint32_t age)
{
    return chart->next_line[column] < (age + 1) * LINES_PER_AGE;
}

// Under its parent if there is room, and otherwise in a column of its own. Buildings fill each age from the left.
static void place(Chart *chart, const TechTree *tree, const TreeNode *node, int32_t parent)
{
    uint32_t column = node->home == NO_ID ? 0 : parent != NO_NODE ? chart->cells[parent].column : chart->columns;
    while (column < chart->columns && !has_room(chart, column, node->age)) {
        column = node->home == NO_ID ? column + 1 : chart->columns;
    }
    if (column == MAX_COLUMNS || chart->count == MAX_CELLS) {
        return;
    }
    const uint32_t line = max_u32(chart->next_line[column], node->age * LINES_PER_AGE);
    const int32_t own = (int32_t)chart->count++;
    chart->cells[own] = (Plot){node, column, line, parent};
    chart->next_line[column] = line + 1;
    chart->columns = max_u32(chart->columns, column + 1);
    for (const TreeNode *child = node + 1; child < tree->nodes.items + tree->nodes.count; child++) {
        if (child->parent == node - tree->nodes.items) {
            place(chart, tree, child, own);
        }
    }
}

static void make_chart(Chart *chart, const TechTree *tree, UnitTypeId home)
{
    for (uint32_t rank = 0; rank <= UINT8_MAX; rank++) {
        for (const TreeNode *node = tree->nodes.items; node < tree->nodes.items + tree->nodes.count; node++) {
            if (node->home == home && node->parent == NO_NODE &&
                (home == NO_ID ? node->age : node->offer.button) == rank) {
                place(chart, tree, node, NO_NODE);
            }
        }
    }
}

static Box cell_box(const Game *game, Box room, const Chart *chart, const Plot *cell)
{
    const float width = fminf(floorf(room.width / (float)chart->columns), scaled(&game->layout, CELL_WIDTH));
    const float height = floorf(room.height / LINES);
    return (Box){room.x + (float)cell->column * width, room.y + (float)cell->line * height, width, height};
}

static Box icon_box(const Game *game, Box cell)
{
    const float side = scaled(&game->layout, ICON_SIDE);
    return (Box){whole(box_centre(cell).x - side / 2), cell.y + scaled(&game->layout, 2), side, side};
}

static void draw_link(Game *game, Box from, Box to)
{
    const float thickness = fmaxf(scaled(&game->layout, 2), 1);
    const PixelPoint start = box_centre(icon_box(game, from));
    const PixelPoint end = box_centre(icon_box(game, to));
    const float top = end.x == start.x ? box_bottom(from) : start.y;
    paint_fill(game->studio, (Box){fminf(start.x, end.x), start.y, fabsf(end.x - start.x), thickness}, FADED_INK);
    paint_fill(game->studio, (Box){end.x - thickness / 2, fminf(top, end.y), thickness, fabsf(end.y - top)}, FADED_INK);
}

static bool is_researched(const Game *game, const TreeNode *node)
{
    const Snapshot *snapshot = game->snapshot;
    const bool own = !game->options.backdrop && snapshot->viewer != GAIA &&
                     snapshot->players[snapshot->viewer].civ == game->menu.civ;
    return own && (node->tech == NO_ID || snapshot->research.items[node->tech] == TECH_DONE) &&
           node->age <= snapshot->players[snapshot->viewer].age;
}

static void run_cell(Game *game, Box box, const TreeNode *node)
{
    const Box icon = icon_box(game, box);
    const char *name = game_offer_name(game, &node->offer);
    bool focused = false;
    form_pressed(game, box, name, &focused);
    const Box inside = widget_lit_well(game, icon, focused, is_researched(game, node));
    widget_offer_icon(game, &node->offer, game_shown_seat(game), inside, node->available ? WHITE : colour_grey(90));
    if (!node->available) {
        widget_named_icon(game, "cancel", box_inset(inside, scaled(&game->layout, 5)), WHITE);
    }
    paint_text(game->studio,
               aligned(coloured(lettering_ink(game, 15), colour_faded(INK, node->available ? 1 : 0.5F)), ALIGN_CENTRE),
               (Box){box.x + 2, box_bottom(icon), box.width - 4, box_bottom(box) - box_bottom(icon)}, name);
    if (focused && (box_contains(box, game->pointer.at) || game->menu.by_keys)) {
        tooltip_of_offer(game, icon, &node->offer);
        game->tooltip.hint =
            node->available ? game->tooltip.hint : phrase_format("%s", game_text(game, "tree.unavailable"));
    }
}

static void run_chart(Game *game, Box room, UnitTypeId home)
{
    Chart chart = {0};
    make_chart(&chart, &game->menu.tree, home);
    for (uint32_t age = 0; age < AGE_COUNT; age++) {
        const float height = floorf(room.height / LINES) * LINES_PER_AGE;
        const Box band = {room.x, room.y + (float)age * height, room.width, height};
        paint_fill(game->studio, band, colour_faded(FADED_INK, age % 2 == 0 ? 0.07F : 0.17F));
        widget_paragraph(game, coloured(titled(lettering_ink(game, 19)), FADED_INK),
                         layout_within(&game->layout, band, 6, 6, AGE_WIDTH - 12, 0),
                         game_item(game, "ages", age).chars);
    }
    box_cut_left(&room, scaled(&game->layout, AGE_WIDTH));
    for (const Plot *cell = chart.cells; cell < chart.cells + chart.count; cell++) {
        if (cell->parent != NO_NODE) {
            draw_link(game, cell_box(game, room, &chart, &chart.cells[cell->parent]),
                      cell_box(game, room, &chart, cell));
        }
    }
    for (const Plot *cell = chart.cells; cell < chart.cells + chart.count; cell++) {
        run_cell(game, cell_box(game, room, &chart, cell), cell->node);
    }
}

static bool is_a_home(const TechTree *tree, const TreeNode *building)
{
    for (const TreeNode *node = tree->nodes.items;
         building->home == NO_ID && node < tree->nodes.items + tree->nodes.count; node++) {
        if (node->home == building->offer.subject) {
            return true;
        }
    }
    return false;
}

// Gives the icon's box.
static Box run_tab(Game *game, Box *row, const char *name, int32_t tab)
{
    const Box box = box_cut_left(row, row->height);
    bool focused = false;
    box_cut_left(row, scaled(&game->layout, 3));
    game->menu.tab = form_pressed(game, box, name, &focused) ? tab : game->menu.tab;
    if (focused && box_contains(box, game->pointer.at)) {
        tooltip_show(game, box, name, NULL);
    }
    return widget_lit_well(game, box, focused, game->menu.tab == tab);
}

// A tab is one more than its building's type; the first is that of the buildings themselves.
static void run_tabs(Game *game, Box row)
{
    const TechTree *tree = &game->menu.tree;
    widget_named_icon(game, "build-economic", run_tab(game, &row, game_text(game, "tree.buildings"), 0), WHITE);
    for (const TreeNode *node = tree->nodes.items;
         node < tree->nodes.items + tree->nodes.count && row.width >= row.height; node++) {
        if (is_a_home(tree, node)) {
            widget_offer_icon(game, &node->offer, game_shown_seat(game),
                              run_tab(game, &row, game_offer_name(game, &node->offer), node->offer.subject + 1), WHITE);
        }
    }
}

void tech_tree_dialog(Game *game)
{
    const Layout *layout = &game->layout;
    Menu *menu = &game->menu;
    if (menu->tree.civ != menu->civ) {
        tech_tree_make(&menu->tree, game->options.rules, menu->civ);
    }
    const char *page =
        menu->tab > 0 ? game->options.rules->unit_names[menu->tab - 1].shown : game_text(game, "tree.buildings");
    Box room = form_sheet(game, GAME_TEXT(game, "tree.heading", page), INK, LARGEST_SHEET_WIDTH,
                          TAB_SIDE + FORM_GAP + LINES * LINE_PITCH + FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    Box row = form_row(game, &room, TAB_SIDE);
    Box civ = box_cut_left(&row, scaled(layout, 220));
    civ = box_around(box_centre(civ), civ.width, scaled(layout, FORM_ROW_HEIGHT));
    box_cut_left(&row, scaled(layout, 3 * FORM_GAP));
    int32_t chosen = menu->civ - 1;
    form_choice(game, civ, "tree.civ", choices_of_civs(game, false), &chosen);
    menu->civ = chosen + 1;
    run_tabs(game, row);
    run_chart(game, room, (UnitTypeId)(menu->tab - 1));
    if (form_button(game, form_foot_button(game, foot, 0, 1), "back")) {
        menu_back(game);
    }
}
