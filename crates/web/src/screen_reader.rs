//! Describes the canvas to screen readers, with an unseen element over each labelled widget.
//!
//! That costs time in every frame, so it waits for a press of the page's first, unseen button.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Context, Event};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::dom::{self, listen};

pub(crate) struct ScreenReader {
    /// Each element, with the node that it shows.
    shown: HashMap<NodeId, (HtmlElement, Node)>,
    clicks: Rc<RefCell<Vec<Event>>>,
}

impl ScreenReader {
    pub(crate) fn new(ctx: &Context) -> Self {
        let clicks = Rc::<RefCell<Vec<Event>>>::default();
        let switch = dom::element("read-screen");
        let to_enable = ctx.clone();
        switch.set_hidden(false);
        listen(&switch.clone(), "click", move |_: web_sys::Event| {
            to_enable.enable_accesskit();
            to_enable.request_repaint();
            switch.set_hidden(true);
            dom::log_failure(dom::element("game").focus());
        });
        let queue = Rc::clone(&clicks);
        let ctx = ctx.clone();
        listen(&dom::element("widgets"), "click", move |event: web_sys::Event| {
            let id =
                event.target().and_then(|it| it.unchecked_into::<HtmlElement>().id().parse().ok());
            queue.borrow_mut().extend(id.map(|id| {
                Event::AccessKitActionRequest(ActionRequest {
                    action: Action::Click,
                    target_tree: TreeId::ROOT,
                    target_node: NodeId(id),
                    data: None,
                })
            }));
            ctx.request_repaint();
        });
        Self { shown: HashMap::new(), clicks }
    }

    pub(crate) fn take_clicks(&self) -> Vec<Event> {
        self.clicks.take()
    }

    /// `update` holds the whole tree. Elements stay in place if they can, as a reader may be on one.
    pub(crate) fn show(&mut self, update: TreeUpdate) -> Result<(), JsValue> {
        let mut nodes: HashMap<_, _> = update.nodes.into_iter().collect();
        for (_, (gone, _)) in self.shown.extract_if(|id, _| nodes.get(id).and_then(words).is_none())
        {
            gone.remove();
        }
        let focus = nodes.get(&update.focus).and_then(Node::active_descendant);
        let (list, mut stack) =
            (dom::element("widgets"), Vec::from_iter(update.tree.map(|t| t.root)));
        let mut next = list.first_child();
        while let Some(id) = stack.pop() {
            let Some(node) = nodes.remove(&id) else { continue };
            stack.extend(node.children().iter().rev());
            if words(&node).is_none() {
                continue;
            }
            let (element, shown) = self.shown.entry(id).or_insert_with(|| {
                let element: HtmlElement = dom::create("div");
                element.set_id(&id.0.to_string());
                (element, Node::default())
            });
            if element.is_same_node(next.as_ref()) {
                next = element.next_sibling();
            } else {
                list.insert_before(element, next.as_ref())?;
            }
            if *shown != node {
                describe(element, &node)?;
                *shown = node;
            }
        }
        let focus = focus.unwrap_or(update.focus).0.to_string();
        dom::element("game").set_attribute("aria-activedescendant", &focus)
    }
}

fn words(node: &Node) -> Option<&str> {
    let words = node.label().or(node.value());
    words.filter(|words| !words.is_empty() && node.role() != Role::TextRun)
}

fn describe(element: &HtmlElement, node: &Node) -> Result<(), JsValue> {
    let role = match node.role() {
        Role::Alert => Some("alert"),
        Role::Button => Some("button"),
        Role::CheckBox | Role::Switch => Some("switch"),
        Role::RadioButton => Some("radio"),
        Role::GridCell => Some("gridcell"),
        Role::Slider => Some("slider"),
        Role::SpinButton => Some("spinbutton"),
        Role::TextInput => Some("textbox"),
        _ => None,
    };
    let state = if node.role() == Role::Button { "aria-pressed" } else { "aria-checked" };
    let place = node.bounds().map(|at| {
        format!("left:{}px;top:{}px;width:{}px;height:{}px", at.x0, at.y0, at.width(), at.height())
    });
    let is_field = node.role() == Role::TextInput;
    let content = if is_field { node.value() } else { words(node) };
    if element.text_content().as_deref() != content {
        element.set_text_content(content);
    }
    for (name, value) in [
        ("role", role),
        ("style", place.as_deref()),
        (
            "aria-label",
            node.label()
                .filter(|_| is_field || matches!(node.role(), Role::Slider | Role::SpinButton)),
        ),
        ("aria-valuenow", node.numeric_value().map(|value| value.to_string()).as_deref()),
        ("aria-disabled", node.is_disabled().then_some("true")),
        ("aria-live", node.live().filter(|live| *live != Live::Off).map(|_| "polite")),
        (state, node.toggled().map(|on| if on == Toggled::True { "true" } else { "false" })),
    ] {
        match value {
            Some(value) => element.set_attribute(name, value)?,
            None => element.remove_attribute(name)?,
        }
    }
    Ok(())
}
