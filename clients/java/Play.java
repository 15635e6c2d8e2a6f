import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import fourcast.v1.AnalysisServiceGrpc;
import fourcast.v1.ChooseMoveRequest;
import fourcast.v1.GetStateRequest;
import fourcast.v1.Level;
import fourcast.v1.Player;
import fourcast.v1.Position;
import fourcast.v1.Problem;
import fourcast.v1.Status;
import io.grpc.ManagedChannelBuilder;
import io.grpc.Metadata;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;
import io.grpc.stub.MetadataUtils;
import java.net.URI;

/** Plays a whole game, Hard against Normal, and shows how a refusal is read. */
public class Play {
  public static void main(String[] arguments) throws InvalidProtocolBufferException {
    var url = URI.create(System.getenv().getOrDefault("FOURCAST_URL", "http://127.0.0.1:8080"));
    var headers = new Metadata();
    var key = System.getenv("FOURCAST_API_KEY");
    if (key != null) {
      headers.put(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER), "Bearer " + key);
    }
    var channel = ManagedChannelBuilder.forAddress(url.getHost(), url.getPort()).usePlaintext().build();
    var service =
        AnalysisServiceGrpc.newBlockingStub(channel).withInterceptors(MetadataUtils.newAttachHeadersInterceptor(headers));

    var state = service.getState(GetStateRequest.getDefaultInstance());
    while (state.getStatus() == Status.STATUS_IN_PROGRESS) {
      var level = state.getToMove() == Player.PLAYER_FIRST ? Level.LEVEL_HARD : Level.LEVEL_NORMAL;
      state = service.chooseMove(moveAfter(state.getMoves()).setLevel(level).build()).getState();
    }
    System.out.println(String.join("\n", state.getBoardList()));
    System.out.printf("Game over: %s after %s%n", state.getStatus(), state.getMoves());

    try {
      service.chooseMove(moveAfter(state.getMoves()).build());
    } catch (StatusRuntimeException refusal) {
      for (Any detail : StatusProto.fromThrowable(refusal).getDetailsList()) {
        if (detail.is(Problem.class)) {
          System.out.printf("One more move: %s%n", detail.unpack(Problem.class).getCode());
        }
      }
    }
    channel.shutdown();
  }

  private static ChooseMoveRequest.Builder moveAfter(String moves) {
    return ChooseMoveRequest.newBuilder().setPosition(Position.newBuilder().setMoves(moves));
  }
}
