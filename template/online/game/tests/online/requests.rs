//! A scene's own requests.

use game::app::{Harness, Options};
use game::platform::network::{Network, Pending};
use game::prelude::scenes::*;
use std::cell::RefCell;
use std::rc::Rc;

type Answers = Rc<RefCell<Vec<Answer>>>;

struct Asking(Request, Answers);

impl Scene for Asking {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.request(cx, self.0.clone(), |scene, _, answer| {
            scene.1.borrow_mut().push(answer);
        });
    }
}

/// It answers once the test has put something in.
#[derive(Clone, Default)]
struct Slow(Rc<RefCell<Option<Answer>>>);

impl Network for Slow {
    fn send(&self, _: Request) -> Box<dyn Pending> {
        Box::new(self.clone())
    }
}

impl Pending for Slow {
    fn answer(&mut self) -> Option<Answer> {
        self.0.take()
    }
}

fn ask(network: Option<Box<dyn Network>>, request: Request) -> (Harness, Answers) {
    let mut game = Harness::with(Options {
        network,
        ..Options::default()
    });
    let answers = Answers::default();
    game.cx.scenes.push(Asking(request, answers.clone()));
    game.advance(0.1).advance(0.1);
    (game, answers)
}

fn news() -> Request {
    Request::get("https://example.com/news")
}

#[test]
fn a_test_is_offline_unless_it_has_a_fake() {
    let (_game, answers) = ask(None, news());
    assert_eq!(answers.take(), [Err(Failure::Offline)]);
}

#[test]
fn the_answer_comes_once_even_to_a_scene_that_is_paused_and_covered() {
    let network = Slow::default();
    let (mut game, answers) = ask(Some(Box::new(network.clone())), news());
    struct Cover;
    impl Scene for Cover {}
    game.cx.scenes.push(Cover);
    game.cx.clock.pause();
    game.frame(0.1);
    for text in ["first", "second"] {
        network.0.replace(Some(Ok(Response::new(200, text))));
        game.frame(0.1);
    }
    assert_eq!(answers.take(), [Ok(Response::new(200, "first"))]);
}

#[test]
fn a_request_is_given_up_when_its_scene_ends() {
    let network = Slow::default();
    let (mut game, answers) = ask(Some(Box::new(network.clone())), news());
    let holders = Rc::strong_count(&network.0);
    game.cx.scenes.pop();
    game.advance(0.1);
    assert_eq!(Rc::strong_count(&network.0), holders - 1);
    network.0.replace(Some(Ok(Response::new(200, "late"))));
    game.advance(0.1);
    assert_eq!(answers.take(), []);
}

#[test]
fn a_fake_is_held_to_what_a_real_network_is() {
    let answer_to = |request| {
        let fake = |_: &Request| Ok(Response::new(200, "12345"));
        ask(Some(Box::new(fake)), request).1.take().remove(0)
    };
    assert!(answer_to(news().size_limit(5)).is_ok());
    assert_eq!(answer_to(news().size_limit(4)), Err(Failure::TooLarge));
    for request in [
        Request::get("http://example.com"),
        Request::get("http://localhost.example.com"),
        Request::get("http://localhost:80@example.com"),
        Request::get("https://example.com/a b"),
        news().header("Name", "a\r\nOther: b"),
        news().time_limit(f64::NAN),
    ] {
        let answer = answer_to(request.clone());
        assert!(matches!(answer, Err(Failure::Invalid(_))), "{request:?}");
    }
}
